//! Which tab is open. Edit and Inside are open exactly while their section is in view.

use serde::{Deserialize, Serialize};

use super::config::{Part, View};
use super::permissions::Permissions;

pub(super) const STEPS: &str = "steps";
/// The panel in which a click on a cell gives its proof.
pub(super) const PROOFS: &str = "logic";
pub(super) const EDIT: &str = "edit";
pub(super) const FILES: &str = "files";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Tab {
    Why,
    Inside,
    Review,
    More,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TabsView {
    names: Vec<Tab>,
    pub(super) open: Tab,
    #[tsify(type = "string[]")]
    sections: Vec<&'static str>,
    /// Those of Inside, whichever tab is open.
    #[tsify(type = "string[]")]
    inside: Vec<&'static str>,
    /// The one that is in view.
    pub(super) section: Option<&'static str>,
    is_sheet_open: bool,
}

pub(super) struct Tabs {
    open: Tab,
    /// By tab, the section that was chosen last.
    chosen: [&'static str; 4],
    /// Otherwise the tabs are a sheet, which takes the place of the controls while it is open.
    is_wide: bool,
    is_sheet_open: bool,
    /// The play view has no tabs.
    view: View,
}

impl Tabs {
    pub(super) fn new() -> Self {
        Self {
            open: Tab::Why,
            chosen: [""; 4],
            is_wide: true,
            is_sheet_open: false,
            view: View::Play,
        }
    }

    /// A question has a layout of its own there, and a bare board needs none.
    pub(super) fn is_study(&self, permissions: Permissions) -> bool {
        self.view != View::Play
            || permissions.is_exercise
            || permissions.is_practice
            || !permissions.shows_any(&Part::ALL)
    }

    pub(super) fn is_presenting(&self) -> bool {
        self.view == View::Present
    }

    /// A lecture goes on with the steps that are open. Otherwise it has proofs, or else reasons.
    pub(super) fn set_view(&mut self, view: View, permissions: Permissions) {
        let has_steps = self.section(permissions) == Some(STEPS);
        self.view = view;
        if view == View::Play || view == View::Present && !has_steps {
            self.close();
        }
        if view == View::Present && !has_steps {
            self.show(Tab::Inside, Some(PROOFS), permissions);
        }
    }

    /// Whether what is in view tells the player more than the board does.
    pub(super) fn shows_analysis(&self, permissions: Permissions) -> bool {
        matches!(self.open, Tab::Inside | Tab::Review) && self.section(permissions).is_some()
    }

    pub(super) fn covers_controls(&self) -> bool {
        !self.is_wide && self.is_sheet_open
    }

    /// The views that the game has under a tab, and `hide` leaves.
    fn sections(&self, tab: Tab, permissions: Permissions) -> Vec<&'static str> {
        let panels = permissions.config.game.panels.iter().copied();
        let panels = panels.filter(|_| permissions.offers_analysis());
        let has_settings = permissions.shows(Part::Settings)
            || !self.is_wide && permissions.shows_any(&[Part::Agent, Part::Speed, Part::Reveal]);
        match tab {
            Tab::Inside if permissions.offers_steps() => {
                let proofs = panels.clone().filter(|&name| name == PROOFS);
                let others = panels.filter(|name| ![PROOFS, "review"].contains(name));
                proofs.chain([STEPS]).chain(others.filter(|_| !self.is_presenting())).collect()
            }
            Tab::Why | Tab::Inside => Vec::new(),
            Tab::Review => panels.filter(|&name| name == "review").collect(),
            Tab::More => [
                ("settings", has_settings),
                ("games", permissions.lists_games()),
                (EDIT, permissions.shows(Part::Edit)),
                (FILES, permissions.shows(Part::Files) && permissions.shows(Part::Tools)),
            ]
            .into_iter()
            .filter_map(|(name, is_shown)| is_shown.then_some(name))
            .collect(),
        }
    }

    /// The one that is in view.
    pub(super) fn section(&self, permissions: Permissions) -> Option<&'static str> {
        let all = self.sections(self.open, permissions);
        let chosen = all.iter().find(|&&name| name == self.chosen[self.open as usize]);
        chosen.or(all.first()).copied().filter(|_| self.is_wide || self.is_sheet_open)
    }

    /// A section that the page does not offer is not opened.
    pub(super) fn show(&mut self, tab: Tab, section: Option<&str>, permissions: Permissions) {
        let offered =
            self.sections(tab, permissions).into_iter().find(|&name| Some(name) == section);
        if section.is_some() && offered.is_none() {
            return;
        }
        if tab != self.open {
            self.forget_edit();
        }
        (self.open, self.is_sheet_open) = (tab, true);
        if self.view == View::Play {
            self.view = View::Study;
        }
        self.chosen[tab as usize] = offered.unwrap_or(self.chosen[tab as usize]);
    }

    /// Back to the game.
    pub(super) fn close(&mut self) {
        self.forget_edit();
        (self.open, self.is_sheet_open) = (Tab::Why, false);
    }

    /// On a phone, a game that has just been opened is to be seen.
    pub(super) fn uncover_new_game(&mut self) {
        self.is_sheet_open &= self.open != Tab::More;
    }

    pub(super) fn set_wide(&mut self, is_wide: bool, permissions: Permissions) {
        self.is_sheet_open = self.covers_controls()
            || matches!(self.section(permissions), Some(EDIT | STEPS))
            || self.is_presenting() && self.open == Tab::Inside;
        self.is_wide = is_wide;
    }

    /// Edit uncovers the cave, so it opens only when it is asked for.
    fn forget_edit(&mut self) {
        let chosen = &mut self.chosen[Tab::More as usize];
        if *chosen == EDIT {
            *chosen = "";
        }
    }

    pub(super) fn view(&self, permissions: Permissions) -> TabsView {
        let has_content = |&tab: &Tab| match tab {
            Tab::Why => permissions.shows_any(&[Part::Why, Part::Help, Part::Log]),
            _ => !self.sections(tab, permissions).is_empty(),
        };
        let names = [Tab::Why, Tab::Inside, Tab::Review, Tab::More].into_iter().filter(has_content);
        let is_asking = permissions.is_exercise || permissions.is_practice;
        TabsView {
            names: names.collect(),
            open: if has_content(&self.open) { self.open } else { Tab::Why },
            sections: self.sections(self.open, permissions),
            inside: self.sections(Tab::Inside, permissions),
            section: self.section(permissions),
            is_sheet_open: self.covers_controls() && !is_asking,
        }
    }
}
