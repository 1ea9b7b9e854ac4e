#include "ui/window/menus.h"

#include "ui/count/collision_counter.h"
#include "ui/editor/experiment_editor.h"
#include "ui/export/export_dialogs.h"
#include "ui/forms/lesson_dialog.h"
#include "ui/forms/settings_dialog.h"
#include "ui/help/help_window.h"
#include "ui/objects/selection.h"
#include "ui/pane/pane.h"
#include "ui/plots/plot_panel.h"
#include "ui/record/record_dialog.h"
#include "ui/studies/compare_dialog.h"
#include "ui/studies/measure_dialog.h"
#include "ui/studies/sweep_dialog.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/window/actions.h"
#include "ui/window/central_area.h"
#include "ui/window/file_commands.h"
#include "ui/window/gallery.h"
#include "ui/window/language_menu.h"
#include "ui/window/lesson_view.h"
#include "ui/window/playback_actions.h"
#include "ui/window/recent_files.h"
#include "ui/window/scene_panel.h"
#include "ui/window/transport_bar.h"
#include "ui/window/workspace.h"
#include "ui/worker/controller.h"
#include "ui/worker/finish_changes.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

namespace carom::ui {
namespace {

/// Shows the window's one dialog of that kind, making it if it is not open.
template <class Dialog, class... Arguments>
Dialog* showOnly(QWidget& window, Arguments&... arguments) {
    auto* dialog = window.findChild<Dialog*>({}, Qt::FindDirectChildrenOnly);
    if (dialog == nullptr || dialog->isHidden()) {
        dialog = new Dialog(arguments..., &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    return dialog;
}

/// A study stays open beside the window, and shows the scene's values. So it steps aside, with its
/// results, for as long as a lesson hides some.
template <class Dialog>
Dialog* showStudy(QWidget& window, Controller& controller) {
    Dialog* dialog = showOnly<Dialog>(window, controller);
    const Document* document = &controller.document();
    QObject::disconnect(document, &Document::secretsChanged, dialog, nullptr);
    QObject::connect(document, &Document::secretsChanged, dialog,
                     [dialog, document] { dialog->setHidden(document->secrets().any()); });
    return dialog;
}

/// For a command that shows every value: asks first, while a lesson hides some.
std::function<void()> onceRevealed(QWidget& window, Document& document, std::function<void()> run) {
    return [&window, &document, run = std::move(run)] {
        if (document.secrets().any()) {
            QMessageBox box(QMessageBox::Question, QObject::tr("Hidden Values"),
                            QObject::tr("This shows what the lesson hides. Reveal it?"),
                            QMessageBox::Yes | QMessageBox::Cancel, &window);
            box.button(QMessageBox::Yes)->setText(QObject::tr("&Reveal"));
            box.setDefaultButton(QMessageBox::Cancel);
            if (box.exec() != QMessageBox::Yes)
                return;
            document.setRevealed(true);
        }
        run();
    };
}

/// It is gone once the menus are built, so no action's function may hold on to it.
class MenuBuilder : private MenuTargets {
    Q_DECLARE_TR_FUNCTIONS(MenuBuilder)

public:
    explicit MenuBuilder(const MenuTargets& targets) : MenuTargets(targets) {}

    void addFileMenu() {
        begin(tr("&File"));
        for (const Experiment experiment : allExperiments)
            add(editorOf(experiment).newScene,
                [&files = files, experiment] { files.newScene(experiment); });
        QAction* gallery =
            add({"showGallery", tr("&Gallery…"), Qt::CTRL | Qt::Key_P, "gallery"},
                [&window = window, &files = files] {
                    auto* dialog = new Gallery(&window);
                    dialog->setAttribute(Qt::WA_DeleteOnClose);
                    QObject::connect(dialog, &Gallery::chosen, &files, &FileCommands::open);
                    dialog->open();
                });
        workspace.scenePanel().addButton(gallery, tr("Gallery"));
        add({"open", tr("&Open…"), Qt::CTRL | Qt::Key_O, "open"},
            [&files = files] { files.chooseAndOpen(); });
        auto* recent = new RecentFiles(menu_);
        QObject::connect(recent, &RecentFiles::chosen, &files, &FileCommands::open);
        menu_->addMenu(recent);
        forBallsOnly(
            add({"importBalls", tr("&Import Balls…")}, [&files = files] { files.importBalls(); }));
        menu_->addSeparator();
        add({"save", tr("&Save"), Qt::CTRL | Qt::Key_S, "save"},
            [&files = files] { files.save(); });
        add({"saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
            [&files = files] { files.saveAs(); });
        add({"saveMoment", tr("Save This &Moment as a Scene…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M},
            [&files = files] { files.saveMoment(); });
        addRevealing({"prepareLesson", tr("Prepare a &Lesson…"), Qt::CTRL | Qt::Key_L},
                     [&window = window, &controller = controller, &files = files,
                      &view = workspace.lessonView()] {
                         auto* dialog = new LessonDialog(
                             controller, view.asShown(controller.document().scene().lesson),
                             &window);
                         dialog->setAttribute(Qt::WA_DeleteOnClose);
                         QObject::connect(dialog, &LessonDialog::saveWanted, &files,
                                          &FileCommands::saveAs, Qt::QueuedConnection);
                         dialog->open();
                     });
        menu_->addSeparator();
        addExports();
        menu_->addSeparator();
        add({"quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q}, [&window = window] {
            window.close();
        })->setMenuRole(QAction::QuitRole);
    }

    void addEditMenu() {
        begin(tr("&Edit"));
        QUndoStack& stack = controller.document().undoStack();
        QAction* undo = stack.createUndoAction(&window, tr("&Undo"));
        undo->setObjectName("undo");
        undo->setIcon(themedIcon("undo"));
        undo->setShortcut(Qt::CTRL | Qt::Key_Z);
        QAction* redo = stack.createRedoAction(&window, tr("&Redo"));
        redo->setObjectName("redo");
        redo->setIcon(themedIcon("redo"));
        redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        // A change that is still being checked is the latest step.
        for (const auto& [action, step] :
             {std::pair{undo, &QUndoStack::undo}, {redo, &QUndoStack::redo}}) {
            QObject::disconnect(action, &QAction::triggered, &stack, nullptr);
            QObject::connect(action, &QAction::triggered, &stack,
                             [&stack, step = step, &window = window, &controller = controller] {
                                 if (finishChanges(&window, controller))
                                     (stack.*step)();
                             });
        }
        addGroup({undo, redo});
        addSelectionCommands();
        menu_->addSeparator();
        add({"copyPane", tr("Copy P&icture of the Pane"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, "copy"},
            [&pane = workspace.centre().pane()] { copyPicture(pane.picture()); });
        menu_->addSeparator();
        QAction* settings =
            addRevealing({"sceneSettings", tr("Scene &Settings…"), Qt::Key_F2, "settings"},
                         [&window = window, &controller = controller] {
                             if (!finishChanges(&window, controller)) // its draft would undo them
                                 return;
                             auto* dialog = new SettingsDialog(controller, &window);
                             dialog->setAttribute(Qt::WA_DeleteOnClose);
                             dialog->open();
                         });
        settings->setMenuRole(QAction::NoRole); // macOS would take it for the preferences
        workspace.scenePanel().addButton(settings, tr("All Settings"));
    }

    void addRunMenu(const PlaybackActions& playback) {
        begin(tr("&Run", "the menu"));
        addGroup({playback.play, playback.restart, playback.runToEnd});
        addGroup({playback.nextCollision, playback.previousCollision, playback.nextFrame,
                  playback.previousFrame, playback.goToCollision, playback.goToTime});
        addGroup({playback.faster, playback.slower, playback.realTime, playback.followAction});
        addGroup({playback.mute});
    }

    void addViewMenu() {
        begin(tr("&View"));
        addDockSwitch(workspace.sceneDock(), {"showScene", tr("&Scene Panel"), Qt::Key_F6});
        addDockSwitch(workspace.tableDock(), {"showTable", tr("Collision &Table"), Qt::Key_F7});
        addDockSwitch(workspace.cardDock(), {"showCard", tr("Collision &Card"), Qt::Key_F8});
        QAction* plots =
            addRemembered({"showPlots", tr("P&lots"), Qt::Key_F9},
                          [&centre = workspace.centre()](bool on) { centre.setPlotsVisible(on); });
        workspace.lessonView().setPlotsSwitch(plots);

        QAction* prediction =
            addRemembered({"showPrediction", tr("Pre&dicted Count"), Qt::CTRL | Qt::Key_D},
                          [&counter = workspace.centre().counter()](bool on) {
                              counter.setPredictionVisible(on);
                          });
        QObject::connect(&controller, &Controller::sceneStarted, prediction,
                         [prediction, &document = controller.document()] {
                             prediction->setEnabled(
                                 editorOf(document.scene().experiment()).countsPi);
                         });
        addRevealSwitch();
        addGroup(workspace.centre().pane().overlayActions());
        addGroup(workspace.centre().pane().cameraActions());
        menu_->addSeparator();
        QAction* present = addPresenting();
        addThemes(*menu_->addMenu(tr("T&heme")));
        menu_->addMenu(makeLanguageMenu(window));
        add({"resetLayout", tr("&Reset the Layout")}, [present, plots, &workspace = workspace] {
            present->setChecked(false);
            plots->setChecked(true);
            workspace.resetLayout();
        });
    }

    void addPlotsMenu() {
        begin(tr("&Plots"));
        addGroup(workspace.centre().plots().menuActions());
    }

    void addToolsMenu() {
        begin(tr("&Tools"));
        addRevealing({"compareEngines", tr("&Compare Engines…"), Qt::Key_F3, "compare"},
                     [&window = window, &controller = controller] {
                         showStudy<CompareDialog>(window, controller)->bringUpToDate();
                     });
        addRevealing({"sweep", tr("&Sweep…"), Qt::Key_F4, "sweep"},
                     [&window = window, &controller = controller] {
                         showStudy<SweepDialog>(window, controller);
                     });
        forBallsOnly(addRevealing({"measure", tr("&Measure…"), Qt::SHIFT | Qt::Key_F4},
                                  [&window = window, &controller = controller] {
                                      showStudy<MeasureDialog>(window, controller);
                                  }));
        addGroup(workspace.centre().pane().toolActions());
    }

    void addHelpMenu() {
        begin(tr("&Help"));
        const auto page = [&window = window](const char* name) {
            return [&window, name] { showOnly<HelpWindow>(window)->showPage(QUrl(name)); };
        };
        add({"help", tr("Carom &Help"), Qt::Key_F1, "help"}, page("user-guide.md"));
        QAction* onPi = add({"helpOnPi", tr("&Why the Blocks Count π")}, page("blocks.md"));
        QObject::connect(menu_, &QMenu::aboutToShow, onPi,
                         [onPi, &document = controller.document()] {
                             onPi->setVisible(!document.secrets().hides(Secrets::pi));
                         });
        add({"helpOnKeys", tr("&Keys"), Qt::CTRL | Qt::Key_K}, page("keys.md"));
        menu_->addSeparator();
        add({"showAbout", tr("&About Carom")}, [&window = window] {
            showAbout(&window);
        })->setMenuRole(QAction::AboutRole);
    }

private:
    void begin(const QString& title) { menu_ = window.menuBar()->addMenu(title); }

    QAction* add(const ActionSpec& spec, std::function<void()> run) {
        QAction* action = addCommand(window, spec, std::move(run));
        menu_->addAction(action);
        return action;
    }

    QAction* addRevealing(const ActionSpec& spec, std::function<void()> run) {
        return add(spec, onceRevealed(window, controller.document(), std::move(run)));
    }

    void forBallsOnly(QAction* action) {
        const auto enable = [action, &document = controller.document()] {
            action->setEnabled(document.scene().description().isSandbox);
        };
        QObject::connect(&controller.document(), &Document::scriptChanged, action, enable);
        enable();
    }

    /// Their keys work in the pane, and leave those of fields and tables alone.
    void addSelectionCommands() {
        menu_->addSeparator();
        const auto addOne = [this](const ActionSpec& spec, bool needsSelection,
                                   void (*run)(Controller&)) {
            QAction* action = add(spec, [&controller = controller, run] { run(controller); });
            window.removeAction(action);
            action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
            workspace.centre().pane().addAction(action);
            workspace.scenePanel().addAction(action);
            const auto enable = [action, needsSelection, &controller = controller] {
                action->setEnabled(needsSelection
                                       ? controller.selection().has_value()
                                       : controller.document().scene().description().isSandbox);
            };
            QObject::connect(&controller, &Controller::selectionChanged, action, enable);
            QObject::connect(&controller, &Controller::shownSceneChanged, action, enable);
            enable();
        };
        addOne({"cutSelection", tr("Cu&t"), Qt::CTRL | Qt::Key_X}, true, [](Controller& owner) {
            if (copySelection(owner))
                removeSelection(owner);
        });
        addOne({"copySelection", tr("&Copy"), Qt::CTRL | Qt::Key_C}, true,
               [](Controller& owner) { copySelection(owner); });
        addOne({"paste", tr("&Paste"), Qt::CTRL | Qt::Key_V}, false, pasteObjects);
        addOne({"deleteSelection", tr("&Delete"), Qt::Key_Delete}, true, removeSelection);
    }

    void addRevealSwitch() {
        Document& document = controller.document();
        QAction* reveal = addSwitch(
            window, {"reveal", tr("Re&veal Hidden Values"), Qt::CTRL | Qt::SHIFT | Qt::Key_R},
            false, [](bool) {});
        QObject::connect(reveal, &QAction::triggered, &document, &Document::setRevealed);
        const auto mirror = [reveal, &document] {
            const Names& hidden = document.scene().lesson.hide;
            reveal->setEnabled(hidden && !hidden->empty());
            reveal->setChecked(reveal->isEnabled() && !document.secrets().any());
        };
        QObject::connect(&document, &Document::scriptChanged, reveal, mirror);
        QObject::connect(&document, &Document::secretsChanged, reveal, mirror);
        mirror();
        menu_->addAction(reveal);
        workspace.scenePanel().addRevealButton(reveal);
    }

    void addGroup(const QList<QAction*>& actions) {
        menu_->addSeparator();
        menu_->addActions(actions);
        for (QAction* action : actions) {
            if (action->shortcutContext() == Qt::WindowShortcut)
                window.addAction(action);
        }
    }

    /// A switch that is on at first, and keeps its state under its name.
    QAction* addRemembered(const ActionSpec& spec, const std::function<void(bool)>& set) {
        const bool remembered = QSettings().value(spec.name, true).toBool();
        set(remembered);
        QAction* action = addSwitch(window, spec, remembered, [set, name = spec.name](bool on) {
            QSettings().setValue(name, on);
            set(on);
        });
        menu_->addAction(action);
        return action;
    }

    void addDockSwitch(QDockWidget& dock, const ActionSpec& spec) {
        QAction* action = dock.toggleViewAction();
        action->setObjectName(spec.name);
        action->setText(spec.text);
        action->setShortcut(spec.keys);
        menu_->addAction(action);
        window.addAction(action);
    }

    void addExports() {
        add({"exportCollisions", tr("&Export Collisions…"), Qt::CTRL | Qt::Key_E, "export"},
            [&window = window, &controller = controller] {
                exportCollisions(&window, controller);
            });
        forBallsOnly(addRevealing({"exportTrajectories", tr("Export &Trajectories…")},
                                  [&window = window, &controller = controller] {
                                      exportTrajectories(&window, controller);
                                  }));
        add({"savePane", tr("Save &Picture of the Pane…"), Qt::CTRL | Qt::Key_I, "image"},
            [&window = window, &files = files, &pane = workspace.centre().pane()] {
                savePictureAs(&window, pane.picture(), files.suggestedName());
            });
        add({"record", tr("Recor&d…"), Qt::CTRL | Qt::Key_R, "record"},
            [&window = window, &controller = controller, &pane = workspace.centre().pane()] {
                recordRun(&window, controller, pane.overlays());
            });
    }

    QAction* addPresenting() {
        QAction* present =
            addSwitch(window, {"present", tr("&Present"), Qt::Key_F11, "present"}, false,
                      [&workspace = workspace](bool on) { workspace.setPresenting(on); });
        QAction* leave =
            addCommand(window, {"stopPresenting", tr("Stop Presenting"), Qt::Key_Escape},
                       [present] { present->setChecked(false); });
        leave->setEnabled(false);
        QObject::connect(present, &QAction::toggled, leave, &QAction::setEnabled);
        menu_->addAction(present);
        workspace.centre().transportBar().addButton(present);
        return present;
    }

    void addThemes(QMenu& menu) {
        auto* group = new QActionGroup(&menu);
        const std::array<std::pair<Theme, ActionSpec>, 3> themes{
            {{Theme::System, {"themeSystem", tr("As the &System")}},
             {Theme::Light, {"themeLight", tr("&Light")}},
             {Theme::Dark, {"themeDark", tr("&Dark")}}}};
        for (const auto& [theme, spec] : themes) {
            menu.addAction(group->addAction(
                addSwitch(window, spec, theme == chosenTheme(), [chosen = theme](bool on) {
                    if (on)
                        chooseTheme(chosen);
                })));
        }
    }

    QMenu* menu_ = nullptr; ///< the one being filled
};

} // namespace

void addMenus(const MenuTargets& targets, const PlaybackActions& playback) {
    MenuBuilder builder(targets);
    builder.addFileMenu();
    builder.addEditMenu();
    builder.addRunMenu(playback);
    builder.addViewMenu();
    builder.addPlotsMenu();
    builder.addToolsMenu();
    builder.addHelpMenu();
}

} // namespace carom::ui
