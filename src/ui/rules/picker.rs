use leptos::prelude::*;

use super::open_file::OpenRulesFile;
use crate::api::typed::ruleset::name_in;
use crate::app::command::RulesCommand;
use crate::app::jobs::rules::{Game, ListRules, RulesList};
use crate::app::outside::Key;
use crate::app::{Command, Session, kept_rules};
use crate::browser::files;
use crate::ui::session::{ask, close_dialog, lang, peek, rules, send};
use crate::ui::share::OwnSite;
use crate::ui::widgets::{Awaited, Button, Chip, Fold, IconButton};

fn change(command: RulesCommand) -> Callback<()> {
    Callback::new(move |()| {
        close_dialog();
        send(Command::Rules(command.clone()));
    })
}

fn use_patch(patch: &str) -> Callback<()> {
    change(RulesCommand::UsePatch { ruleset: rules().id.clone(), patch: patch.to_owned() })
}

#[component]
pub fn RulesPicker() -> impl IntoView {
    let (lang, reply) = (lang(), ask(|| Some(ListRules)));
    let earlier = peek(|session| kept_rules::earlier_patch(&*session.outside().storage, &rules().id));
    view! {
        <Awaited reply let:list><Choices list /></Awaited>
        {earlier.map(|patch| view! {
            <Button class="quiet" icon="undo" label=lang.replaced_patch() press=use_patch(&patch) />
        })}
        <p class="hint">{lang.own_rules_hint()}</p>
        <OpenRulesFile label=lang.open_rules_file() />
        <OwnSite />
    }
}

#[component]
fn Choices(list: RulesList) -> impl IntoView {
    let (lang, RulesList { built_in, patches, changes, patch_file }) = (lang(), list);
    let own = own_games();
    // An author's site is for their game alone.
    let built_in = home_game().map_or(built_in, |game| vec![game]);
    let published = built_in.into_iter().filter(|game| own.iter().all(|own| own.id != game.id));
    let (editions, others): (Vec<Game>, Vec<Game>) = published.partition(|game| game.game == rules().game);
    let rows =
        |games: &[Game], is_own| games.iter().cloned().map(|game| view! { <GameRow game is_own /> }).collect_view();
    let example = |(id, name): &(String, String)| {
        let (is_on, name) = (rules().patch.as_ref().is_some_and(|patch| patch.key == *id), name.clone());
        view! { <Chip is_chosen=is_on press=use_patch(if is_on { "" } else { id })>{name}</Chip> }
    };
    let in_force = (!changes.is_empty()).then(|| {
        let download = move || files::download("bigorna-patch.json", files::JSON, &patch_file);
        view! {
            <h3>{lang.changes_in_force()}</h3>
            <ul class="patch-lines">{changes.into_iter().map(|change| view! { <li>{change}</li> }).collect_view()}</ul>
            <div class="actions"><Button icon="download" label=lang.download_patch() press=download /></div>
        }
    });
    let other_games = (!others.is_empty()).then(|| {
        view! {
            <Fold class="inner" title=lang.other_games()><ul class="goal-list games">{rows(&others, false)}</ul></Fold>
        }
    });
    let has_patches = !patches.is_empty();
    view! {
        <ul class="goal-list games">{rows(&editions, false)}{rows(&own, true)}</ul>
        {in_force}
        <div>
            {other_games}
            {has_patches.then(|| view! {
                <Fold class="inner" title=lang.example_patches()>
                    <div class="chips wrap">{patches.iter().map(example).collect_view()}</div>
                </Fold>
            })}
        </div>
    }
}

fn home_game() -> Option<Game> {
    let home = &peek(Session::setup).home;
    let name = lang().noun(&name_in(home.file.as_ref()?)?).to_owned();
    Some(Game { id: home.id.clone(), game: home.id.clone(), name, about: String::new() })
}

fn own_games() -> Vec<Game> {
    let (lang, storage) = (lang(), peek(|session| session.outside().storage.clone()));
    let game = |id: String| {
        let name = storage.text(Key::OwnRuleset(&id)).and_then(|file| name_in(&file));
        let name = name.map_or_else(|| id.clone(), |name| lang.noun(&name).to_owned());
        Game { id, game: String::new(), name, about: lang.your_file().to_owned() }
    };
    kept_rules::own_rulesets(&*storage).into_iter().map(game).collect()
}

#[component]
fn GameRow(game: Game, is_own: bool) -> impl IntoView {
    let Game { id, game, name, about } = game;
    let remove = is_own.then(|| {
        view! {
            <IconButton icon="trash" label=lang().remove(&name) press=change(RulesCommand::RemoveFile(id.clone())) />
        }
    });
    let is_chosen = id == rules().id && !peek(Session::setup).is_borrowed();
    let press = change(if game == rules().game { RulesCommand::OpenEdition(id) } else { RulesCommand::OpenGame(id) });
    view! {
        <li>
            <Chip is_chosen press><span><strong>{name}</strong>" "<small>{about}</small></span></Chip>
            {remove}
        </li>
    }
}
