//! The designer's patches: choosing, naming and sharing one, and all of them side by side.

use leptos::prelude::*;

use super::bench::Bench;
use super::charts::CurveChart;
use super::targets::{PieceChoice, PlayerChoice};
use crate::api::typed::link;
use crate::app::draft::PatchDraft;
use crate::app::jobs::design::CompareScenarios;
use crate::app::route::is_timed;
use crate::app::scenarios;
use crate::model::limits;
use crate::ui::session::{ask, lang, rules, select};
use crate::ui::widgets::{Awaited, Blocks, Button, Chip, Chips, Copyable, NoticeBox, ProblemList};

#[component]
pub fn ScenarioBar(bench: Bench) -> impl IntoView {
    let (lang, is_sharing) = (lang(), RwSignal::new(false));
    let problems = RwSignal::new(Vec::new());
    let attempt = move |change: &dyn Fn(&mut PatchDraft) -> Result<(), Vec<String>>| {
        problems.set(bench.change(change).err().unwrap_or_default());
    };
    let chips = move || {
        let chip = |(key, name): (String, String)| {
            let is_chosen = key == bench.draft.read().key;
            let press = move || attempt(&|draft| draft.switch_to(&key).map_err(|refusal| lang.rules_refusal(&refusal)));
            view! { <Chip is_chosen press>{name}</Chip> }
        };
        let published = (String::new(), lang.published_rules().to_owned());
        [published].into_iter().chain(bench.draft.read().scenarios(lang)).map(chip).collect_view()
    };
    let add = move |is_copy: bool| {
        attempt(&|draft| match draft.scenarios(lang).len() < scenarios::MOST {
            true => draft.add_scenario(lang, is_copy).map_err(|refusal| lang.rules_refusal(&refusal)),
            false => Err(vec![lang.too_many_scenarios(&lang.number(scenarios::MOST as u64))]),
        });
    };
    let is_open = Memo::new(move |_| !bench.draft.read().key.is_empty());
    let own_controls = move || {
        view! {
            <NameField bench />
            <Button icon="copy" label=lang.duplicate() press=move || add(true) />
            <Button icon="share" label=lang.share() press=move || is_sharing.update(|is_on| *is_on = !*is_on) />
            <Button class="danger" icon="trash" label=lang.remove_scenario() press=move || bench.change(PatchDraft::remove) />
        }
    };
    let removed = Memo::new(move |_| bench.draft.read().last_removed(lang));
    let undo = move || attempt(&|draft| draft.restore().map_err(|refusal| lang.rules_refusal(&refusal)));
    view! {
        <section class="card scenarios" aria-label=lang.scenarios()>
            <Chips class="chips wrap" label=lang.scenarios()>{chips}</Chips>
            <div class="actions">
                {move || is_open.get().then(own_controls)}
                <Button icon="plus" label=lang.new_scenario() press=move || add(false) />
            </div>
            {move || (is_open.get() && is_sharing.get()).then(|| view! { <ScenarioLink bench /> })}
            {move || removed.get().map(|name| view! {
                <NoticeBox text=lang.scenario_removed(&name)><Button label=lang.undo() press=undo /></NoticeBox>
            })}
            <NotSaved bench />
            {move || view! { <ProblemList problems=problems.get() /> }}
        </section>
    }
}

#[component]
fn NameField(bench: Bench) -> impl IntoView {
    let lang = lang();
    let name = Memo::new(move |_| bench.patch.read().name.as_ref().map(|name| lang.noun(name).to_owned()));
    view! {
        <label class="field grow">
            <span class="caption">{lang.scenario_name()}</span>
            <input
                type="text"
                name="scenario"
                autocomplete="off"
                maxlength=limits::SCENARIO_NAME
                prop:value=move || name.get().unwrap_or_default()
                on:change=move |event| bench.amend(|patch| patch.rename(&event_target_value(&event)))
            />
        </label>
    }
}

#[component]
fn ScenarioLink(bench: Bench) -> impl IntoView {
    let lang = lang();
    let link = select(move |session| {
        Some(session.link_to(&link::join([
            link::write_assumptions(rules(), &session.character().assumptions()),
            link::write_choice(&rules().id, &bench.draft.read().key),
            "view=workbench".to_owned(),
            session.file_key(),
        ])))
    });
    view! {
        <p class="hint">{lang.scenario_link_hint()}</p>
        <Copyable label=lang.link() action=lang.copy_link() text=link />
    }
}

#[component]
fn NotSaved(bench: Bench) -> impl IntoView {
    let (lang, is_saved) =
        (lang(), Memo::new(move |_| bench.draft.with(|draft| draft.is_saved || draft.key.is_empty())));
    move || {
        (!is_saved.get()).then(|| {
            view! {
                <NoticeBox text=lang.patch_not_saved()>
                    <Button label=lang.keep_patch() press=move || bench.change(PatchDraft::save) />
                </NoticeBox>
            }
        })
    }
}

#[component]
pub fn SideBySide(bench: Bench) -> impl IntoView {
    let lang = lang();
    let reply = ask(move || {
        let (scenarios, habits) = (bench.draft.read().scenarios(lang), bench.scenario.get().character.habits);
        Some(CompareScenarios { scenarios, habits, player: bench.player.get(), piece: bench.piece.get()? })
    });
    view! {
        <div class="fields">
            <PieceChoice bench />
            {is_timed(rules()).then(|| view! { <PlayerChoice bench /> })}
        </div>
        <Awaited reply let:sheet><CurveChart sheet=sheet.clone() /><Blocks blocks=sheet.blocks /></Awaited>
    }
}
