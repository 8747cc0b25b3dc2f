use leptos::prelude::*;

use super::luck_table::{EstimatedRow, LuckTable};
use super::wanted_key::WantedKey;
use crate::api::typed::odds::cascade_sources;
use crate::app::jobs::reports::EstimateOdds;
use crate::model::{Bag, Kind};
use crate::ui::session::{lang, names, rules, select};
use crate::ui::widgets::{Dropdown, Fold};

#[component]
pub fn Cascade(wanted: WantedKey) -> impl IntoView {
    let lang = lang();
    let first = cascade_sources(rules(), wanted.key).first().copied();
    first.map(|first| {
        let via = RwSignal::new(first);
        let keys = select(|session| {
            session
                .character()
                .bag
                .iter()
                .filter(|(item, _)| session.rules().catalogue.kind(*item) == Kind::Key)
                .collect::<Bag>()
        });
        let row = move |(label, is_any_family): (&'static str, bool)| {
            let job = Memo::new(move |_| EstimateOdds {
                via: via.get(),
                needs: vec![wanted.need(is_any_family)],
                gambling: Some(keys.get()),
                habits: wanted.habits.get(),
            });
            view! { <EstimatedRow label job /> }
        };
        let options =
            move || cascade_sources(rules(), wanted.key).into_iter().map(|via| (names().via(via), via)).collect();
        view! {
            <Fold class="card cascade" title=lang.cascade_title()>
                <p class="hint">{lang.cascade_hint()}</p>
                <Dropdown
                    label=lang.lower_keys_from()
                    options=options()
                    chosen=via.get_untracked()
                    pick=move |picked| via.set(picked)
                />
                {move || view! {
                    <LuckTable via=via.get()>
                        {names().readings(wanted.key).into_iter().map(row).collect_view()}
                    </LuckTable>
                }}
                <p class="hint">{lang.estimate_note()}</p>
            </Fold>
        }
    })
}
