// Compiles only if the published types narrow each answer by its request.
import init, { query } from "../../public/engine.js";

await init();
const bill = query({ ask: "bill", goals: { "katana.purple": 1 }, from: "blue" });
export const copper: number | string = bill.error ? bill.error.code : bill.missing.copper;
const [farm] = query([{ ask: "farm", goals: {}, sources: { "stone.grey": { seconds: 2.5 } } }]);
export const days: number | null = farm.error ? null : farm.days;
// @ts-expect-error A bill needs goals.
query({ ask: "bill" });
