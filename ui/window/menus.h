#pragma once

class QMainWindow;

namespace carom::ui {

class Controller;
class FileCommands;
class Workspace;
struct PlaybackActions;

/// What the menus act on. All outlive the menus.
struct MenuTargets {
    QMainWindow& window;
    Controller& controller;
    FileCommands& files;
    Workspace& workspace;
};

/// Fills the menu bar, and so gives every action its keys.
void addMenus(const MenuTargets& targets, const PlaybackActions& playback);

} // namespace carom::ui
