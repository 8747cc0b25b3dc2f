//! "Should I gamble these?"

use leptos::prelude::*;

use super::wanted_key::WantedKey;
use crate::api::typed::odds::{self, Stake};
use crate::app::Tone;
use crate::app::totals::Totals;
use crate::app::typed_number::Accepts;
use crate::model::{Item, limits};
use crate::ui::session::{lang, names, rules, select};
use crate::ui::widgets::{CountField, Dropdown, Fold, NoticeBox};

fn stakes() -> impl Iterator<Item = Item> {
    rules().catalogue.items().filter(|key| rules().recipes.gamble_staking(*key).is_some())
}

#[component]
pub fn StakeCard(wanted: WantedKey, totals: Memo<Totals>) -> impl IntoView {
    let lang = lang();
    let below = rules().catalogue.below(wanted.key).unwrap_or(wanted.key);
    stakes().find(|key| *key == below).or_else(|| stakes().next()).map(|first| {
        let (key, typed) = (RwSignal::new(first), RwSignal::new(None::<u64>));
        let held = select(move |session| typed.get().unwrap_or_else(|| session.character().bag.count(key.get())));
        let pick = move |picked| {
            key.set(picked);
            typed.set(None);
        };
        let outcome = move || {
            let stake = odds::stake(rules(), key.get(), held.get(), &wanted.habits.read())?;
            Some(view! { <Outcome needed=totals.read().bill.needed.count(stake.key) stake /> })
        };
        view! {
            <Fold class="card stake" title=lang.stake_title()>
                <div class="fields">
                    <Dropdown
                        label=lang.key_to_stake()
                        options=stakes().map(|key| (names().item(key), key)).collect()
                        chosen=key.get_untracked() pick
                    />
                    <CountField
                        name="staked"
                        label=lang.how_many_keys()
                        placeholder="0"
                        accepts=Accepts::up_to(limits::STOCK)
                        value=Memo::new(move |_| Some(held.get()).filter(|held| *held > 0))
                        set=Callback::new(move |count: Option<u64>| typed.set(Some(count.unwrap_or(0))))
                    />
                </div>
                {outcome}
            </Fold>
        }
    })
}

/// `needed` is how many of the key the goals call for.
#[component]
fn Outcome(stake: Stake, needed: u64) -> impl IntoView {
    let (lang, names, is_staked) = (lang(), names(), stake.gambles > 0);
    let regained = is_staked.then(|| odds::usual_wait(rules(), stake.key, stake.spent)).flatten();
    let warning = (is_staked && needed > stake.kept).then(|| lang.stake_is_needed(&names.counted(stake.key, needed)));
    view! {
        {names.stake(&stake).into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
        <p class="hint">
            {regained.map(|(via, waiting)| lang.stake_regained(&names.tries(via, waiting.percentile(0.5))))}
        </p>
        {warning.map(|text| view! { <NoticeBox tone=Tone::Warning text /> })}
    }
}
