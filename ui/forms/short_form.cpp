#include "ui/forms/short_form.h"

#include "ui/editor/lesson_names.h"
#include "ui/forms/digits_field.h"
#include "ui/forms/parameter_form.h"
#include "ui/text/labels.h"
#include "ui/worker/controller.h"

#include <QKeyEvent>
#include <QPointer>
#include <QVBoxLayout>

namespace carom::ui {
namespace {

void keepStaying(const std::vector<Control>& before, std::vector<Control>& now) {
    for (std::size_t index = 0; index < before.size(); ++index)
        if (before[index].stays && std::ranges::count(now, before[index].key, &Control::key) == 0)
            now.insert(now.begin() + std::ptrdiff_t(std::min(index, now.size())), before[index]);
}

} // namespace

ShortForm::ShortForm(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller) {
    setObjectName("shortForm");
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&controller, &Controller::shownSceneChanged, this, &ShortForm::refresh);
    connect(&controller.document(), &Document::scriptChanged, this,
            [this](Document::Source source) {
                if (source == Document::Source::Opened) {
                    useBase(10);
                    for (Control& control : contents_.controls)
                        control.stays = false;
                    refresh();
                }
            });
    connect(&controller.document(), &Document::secretsChanged, this, &ShortForm::refresh);
    refresh();
}

void ShortForm::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel))
        refresh();
    else
        QWidget::keyPressEvent(event);
}

void ShortForm::refresh() {
    const Scene scene = controller_.shownScene();
    const Secrets& secrets = controller_.document().secrets();
    Contents contents{controlsOf(scene)};
    if (!scene.lesson.controls && scene.experiment() == contents_.experiment)
        keepStaying(contents_.controls, contents.controls);
    for (const Control& control : contents.controls)
        if (secrets.hides(findKey(scene, control.key)))
            contents.hidden.insert(control.key);
    contents.digits = editorOf(scene.experiment()).countsPi && !secrets.hides(Secrets::pi) &&
                      !secrets.hidesAny("mass") && !scene.lesson.controls;
    contents.experiment = scene.experiment();
    const bool anew = form_ == nullptr || contents != contents_;
    if (anew) {
        contents_ = std::move(contents);
        rebuild(scene);
    }
    // While a large scene is checked, the user may have gone on to type the next value.
    if (!anew && unanswered_ > 0 && controller_.backlog().isBusy())
        form_->follow(scene, true);
    else
        form_->load(scene);
    if (digits_ != nullptr) {
        digits_->setBase(base_);
        digits_->load(scene.blocks());
    }
}

void ShortForm::rebuild(const Scene& scene) {
    QString focused;
    if (form_ != nullptr) {
        if (form_->isAncestorOf(window()->focusWidget()))
            focused = window()->focusWidget()->objectName();
        if (digits_ != nullptr)
            digits_->blockSignals(true);
        form_->retire();
    }
    form_ = new ParameterForm(ParameterForm::Help::ToolTip);
    digits_ = nullptr;
    if (contents_.digits) {
        digits_ = new DigitsField;
        form_->addWidgetRow(tr("Digits of π"), digits_,
                            tr("Sets the big mass so that the count has this many digits of π, "
                               "written in this base."));
        connect(digits_, &DigitsField::edited, this, [this] {
            useBase(digits_->base());
            change(tr("Change Digits of π"), "big.mass",
                   [digits = QPointer(digits_)](Scene& changed) {
                       if (digits)
                           digits->store(changed.blocks());
                   });
        });
    }
    for (const auto& [key, label, stays] : contents_.controls) {
        if (contents_.hidden.contains(key))
            form_->addHiddenRow(label, toQString(key));
        else
            form_->addRow(findKey(scene, key), label, toQString(key));
    }
    connect(form_, &ParameterForm::edited, this,
            [this](const Address& address, const Value& value) {
                change(tr("Change %1").arg(translated(address.parameter->label)), address.key(),
                       // By its key, since the object may be gone when a large scene's turn comes.
                       [key = address.key(), value](Scene& changed) {
                           findKey(changed, key).set(changed, value);
                       });
            });
    layout()->addWidget(form_);
    if (QWidget* again = focused.isEmpty() ? nullptr : form_->findChild<QWidget*>(focused))
        again->setFocus();
}

void ShortForm::useBase(int base) {
    if (std::exchange(base_, base) != base)
        Q_EMIT baseChanged(base);
}

void ShortForm::change(const QString& text, const std::string& blamed,
                       std::function<void(Scene&)> alter) {
    if (!form_->continuesDrag())
        gesture_ = controller_.document().newGesture();
    const auto differs = std::make_shared<bool>();
    ++unanswered_;
    controller_.changeScene(
        [alter = std::move(alter), differs](Scene& scene) {
            const Scene before = scene;
            alter(scene);
            *differs = scene != before;
        },
        text, gesture_,
        [this, alive = QPointer(this), blamed, differs](const std::exception* error) {
            if (alive)
                takeAnswer(error, blamed, *differs);
        });
}

void ShortForm::takeAnswer(const std::exception* error, const std::string& blamed, bool differs) {
    --unanswered_;
    if (const auto* fault = dynamic_cast<const InputError*>(error))
        // The value just changed is the one to take back, whichever the message names.
        form_->mark(InputError(fault->message(), blamed));
    else if (error != nullptr || !differs)
        refresh();
    else
        form_->clearMarks();
    if (dynamic_cast<const std::bad_alloc*>(error) != nullptr)
        Q_EMIT controller_.refused(tr("There is not enough memory to change the scene."));
}

} // namespace carom::ui
