//! The days to each grade, and the band that the designer wants each in.

use leptos::prelude::*;

use super::bench::Bench;
use super::charts::{Band, CurveChart};
use super::findings::Findings;
use crate::api::typed::design::progression::{self, Progression};
use crate::api::typed::item_id;
use crate::api::typed::ruleset::aims::TargetEntry;
use crate::app::jobs::design::DrawProgression;
use crate::app::questions::Reply;
use crate::app::typed_number::Accepts;
use crate::model::{Experience, Habit, Item, limits};
use crate::ui::session::{ask, lang, names, rules};
use crate::ui::widgets::{Awaited, Blocks, Checkbox, ChipRow, CountField, Dropdown, ItemIcon, Keyed};

#[component]
pub fn PieceChoice(bench: Bench) -> impl IntoView {
    let options = bench.pieces().into_iter().map(|piece| (names().base(piece).to_owned(), Some(piece))).collect();
    view! {
        <Dropdown label=lang().piece() options chosen=bench.piece.get_untracked() pick=move |piece| bench.piece.set(piece) />
    }
}

#[component]
pub fn PlayerChoice(bench: Bench) -> impl IntoView {
    let options = Experience::ALL.map(|player| (lang().experience(player), player)).into();
    view! { <ChipRow label=lang().player() options chosen=bench.player /> }
}

#[component]
pub fn Targets(bench: Bench) -> impl IntoView {
    let reply = ask(move || Some(DrawProgression(bench.scenario.get(), bench.piece.get()?)));
    // The last curve stays while the next is worked out, so that no field moves under the typing.
    let shown =
        Memo::new(move |last: Option<&Option<Progression>>| reply.get().answer().or_else(|| last.cloned().flatten()));
    let chart = move || {
        let (sheet, patch) = (shown.get()?.sheet, bench.patch.read());
        let band = |target: &TargetEntry| {
            let point = sheet.points.iter().position(|point| point.id == target.item)?;
            let (least, most) = (target.least_days, target.most_days);
            least.or(most).map(|_| Band { point, series: target.player as usize, least, most })
        };
        let bands = patch.targets.iter().filter_map(band).collect();
        Some(view! { <CurveChart sheet bands /> })
    };
    let subject = Memo::new(move |_| (bench.piece.get(), bench.player.get()));
    let rows = move || {
        let (piece, player) = subject.get();
        let grades = piece.into_iter().flat_map(|piece| progression::grades(rules(), piece));
        grades.map(|item| view! { <TargetRow bench item player shown /> }).collect_view()
    };
    let needs_telling = move || shown.read().is_none() || matches!(*reply.read(), Reply::Failed | Reply::Refused(_));
    let verdicts =
        move || shown.get().map(|shown| view! { <Findings title="" findings=shown.targets are_cleared=false /> });
    view! {
        <div class="fields"><PieceChoice bench /><PlayerChoice bench /></div>
        <div class="progression" aria-busy=move || (*reply.read() == Reply::Working).to_string()>
            {move || needs_telling().then(|| view! { <Awaited reply children=|_| () /> })}
            {chart}
        </div>
        <ul class="targets"><Keyed by=subject>{rows()}</Keyed></ul>
        <div aria-live="polite">{verdicts}</div>
        {move || shown.get().map(|shown| view! { <Blocks blocks=shown.sheet.blocks /> })}
    }
}

#[component]
fn TargetRow(bench: Bench, item: Item, player: Experience, shown: Memo<Option<Progression>>) -> impl IntoView {
    let (lang, name, id) = (lang(), names().item(item), item_id::write(&rules().catalogue, item));
    let blank = TargetEntry { item: id.clone(), player, ..TargetEntry::default() };
    let target = Memo::new(move |_| {
        let patch = bench.patch.read();
        patch
            .targets
            .iter()
            .find(|target| target.item == blank.item && target.player == player)
            .unwrap_or(&blank)
            .clone()
    });
    let amend = move |change: &dyn Fn(&mut TargetEntry)| {
        let mut entry = target.get_untracked();
        change(&mut entry);
        bench.amend(|patch| patch.set_target(entry));
    };
    let days = |end: &str, caption: &'static str, field: fn(&mut TargetEntry) -> &mut Option<f64>| {
        let in_hundredths = move || field(&mut target.get()).map(|days| (days * Habit::ONE as f64).round() as u64);
        let set = move |typed: Option<u64>| {
            amend(&|entry| *field(entry) = typed.map(|typed| typed as f64 / Habit::ONE as f64))
        };
        view! {
            <CountField
                name=format!("{id}.{end}")
                label=format!("{name}: {caption}")
                caption=Some(caption.into_any())
                accepts=Accepts::Decimal { least: 1, most: limits::GOAL * Habit::ONE }
                value=Signal::derive(in_hundredths)
                set=Callback::new(set)
            />
        }
    };
    let fields = (
        days("least", lang.band_start(), |entry| &mut entry.least_days),
        days("most", lang.band_end(), |entry| &mut entry.most_days),
    );
    let has_key = rules().recipe(item).is_some_and(|recipe| rules().key_of(&recipe).is_some());
    let pace = move || {
        let shown = shown.get()?;
        let position = shown.sheet.points.iter().position(|point| point.id == target.read().item)?;
        Some(shown.paces[position][player as usize].clone())
    };
    let is_inverted =
        move || target.with(|target| target.least_days.zip(target.most_days).is_some_and(|(least, most)| least > most));
    view! {
        <li>
            <div class="pace"><ItemIcon item /><div><h3>{name}</h3><p class="hint">{pace}</p></div></div>
            {fields}
            {has_key.then(|| view! {
                <Checkbox
                    label=lang.key_holds_back()
                    is_checked=Signal::derive(move || target.read().key_holds_back)
                    set=Callback::new(move |is_on| amend(&|entry| entry.key_holds_back = is_on))
                />
            })}
            {move || is_inverted().then(|| view! { <p class="field-error">{lang.least_above_most()}</p> })}
        </li>
    }
}
