use leptos::prelude::*;

use super::wanted_key::WantedKey;
use crate::api::typed::odds::any_family;
use crate::app::odds_form::OddsEdit;
use crate::app::route::Place;
use crate::app::totals::Totals;
use crate::app::typed_number::Accepts;
use crate::app::{Command, Edit, Tone};
use crate::model::{Item, limits};
use crate::ui::goals::GradeChips;
use crate::ui::session::{lang, names, rules, send, sends};
use crate::ui::widgets::{Chip, Chips, CountField, ItemIcon, NoticeBox, Portrait, tint};

#[component]
pub fn KeyPicker(wanted: WantedKey, totals: Memo<Totals>) -> impl IntoView {
    let (lang, names, key) = (lang(), names(), wanted.key);
    let chip = move |other: Item, text: String| {
        view! {
            <Chip tint=tint(other.grade) is_chosen=other == key press=sends(Command::Go(Place::Odds(Some(other))))>
                <ItemIcon item=other />
                {text}
            </Chip>
        }
    };
    let lacking = move || {
        let (lacking, totals) = (wanted.lacking.get(), totals.read());
        if lacking.is_empty() {
            let is_sure = totals.error.is_none() && totals.bill.is_complete();
            return view! { <p class="hint">{is_sure.then(|| lang.no_key_lacking())}</p> }.into_any();
        }
        let chips = lacking.into_iter().map(|(other, count)| chip(other, names.counted(other, count))).collect_view();
        let luck = (!totals.bill.is_certain()).then(|| lang.keys_assume_luck(lang.luck_meaning(totals.plan.luck)));
        view! {
            <Chips class="chips wrap lacking" label=lang.goals_lack() is_captioned=true>{chips}</Chips>
            {luck.map(|text| view! { <NoticeBox text /> })}
        }
        .into_any()
    };
    let subtitle = if names.readings(key).len() > 1 { lang.odds_subtitle() } else { lang.routes_title() };
    let families =
        any_family(rules(), key).into_iter().map(|other| chip(other, names.base(other.base).to_owned())).collect_view();
    view! {
        <section class="card summary">
            <Portrait item=key title=names.item(key) subtitle />
            {move || totals.read().warning(names).map(|text| view! { <NoticeBox tone=Tone::Warning text /> })}
            {lacking}
            <Chips class="pieces" label=lang.family()>{families}</Chips>
            <GradeChips item=key choose=Callback::new(|other| send(Command::Go(Place::Odds(Some(other))))) />
            <div class="fields">
                <CountField
                    name="count"
                    label=lang.how_many_keys()
                    accepts=Accepts::Whole { least: 1, most: limits::COMPUTED }
                    value=Memo::new(move |_| Some(wanted.count.get()))
                    set=Callback::new(|count| send(Edit::Odds(OddsEdit::Count(count))))
                />
            </div>
        </section>
    }
}
