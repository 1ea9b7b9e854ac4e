#include "ui/objects/selection.h"

#include "core/io/scene_file.h"
#include "core/model/error.h"
#include "ui/objects/linked_copies.h"
#include "ui/objects/object_kind.h"
#include "ui/text/language.h"
#include "ui/worker/controller.h"

#include <QClipboard>
#include <QGuiApplication>

namespace carom::ui {
namespace {

/// Each is an edit of its own, which copies the world.
constexpr std::size_t mostPasted = 100;

/// Throws InputError.
Scene clipboardScene() {
    Scene scene =
        readScene(QGuiApplication::clipboard()->text().toStdString(),
                  QObject::tr("the clipboard").toStdString(), {}, SceneChecks::EachValueAlone);
    std::size_t count = 0;
    if (scene.description().isSandbox)
        for (const ObjectKind* kind : objectKinds())
            count += kind->section().count(scene);
    if (count == 0)
        throw InputError(say("the clipboard holds no ball, wall or arc"));
    if (count > mostPasted || !scene.balls().fills.empty())
        throw InputError(
            say("the clipboard holds a fill or more than 100 objects; open it as a file"));
    return scene;
}

bool hasSecrets(const ObjectRef& object, const Secrets& secrets) {
    return std::ranges::any_of(kindOf(object).section().parameters,
                               [&](const Parameter& parameter) {
                                   return secrets.hides(object.kind, object.id, parameter.key);
                               });
}

} // namespace

const ObjectKind* selectedKind(const Controller& controller) {
    const std::optional<ObjectRef>& object = controller.selection();
    const auto view = controller.view();
    if (!object || !view || !view->script.scene->description().isSandbox ||
        !kindOf(*object).exists(view->frame.balls(), object->id))
        return nullptr;
    return &kindOf(*object);
}

void removeSelection(Controller& controller) {
    if (const ObjectKind* kind = selectedKind(controller))
        controller.edit(kind->removal(controller.selection()->id), kind->removalName());
    controller.select(std::nullopt);
}

void convertSelection(Controller& controller) {
    const ObjectKind* kind = selectedKind(controller);
    if (kind == nullptr)
        return;
    const balls::ObjectId id = controller.selection()->id;
    const std::optional<Conversion> conversion = kind->conversion(*controller.view(), id);
    if (!conversion)
        return;
    try {
        edited(controller.view()->frame.balls(), conversion->addition); // or both would be lost
    } catch (const InputError& error) {
        Q_EMIT controller.refused(reasonOf(error));
        return;
    }
    // In this order no ball slips through meanwhile.
    const Gesture gesture = controller.document().newGesture();
    controller.edit(conversion->addition, conversion->text, gesture);
    controller.edit(kind->removal(id), conversion->text, gesture);
    controller.select(conversion->added);
}

bool copySelection(Controller& controller) {
    const ObjectKind* kind = selectedKind(controller);
    if (kind == nullptr)
        return false;
    const balls::World& world = controller.view()->frame.balls();
    const std::vector<ObjectRef> objects = copiedWith(*controller.selection(), world);
    if (std::ranges::any_of(objects, [&](const ObjectRef& object) {
            return hasSecrets(object, controller.document().secrets());
        })) {
        Q_EMIT controller.refused(QObject::tr("A copy would give a hidden value away."));
        return false;
    }
    Scene alone = Scene::of(Experiment::Balls);
    if (objects.size() > 1)
        alone.balls() = linkedCopy(objects, world);
    else
        kind->loadProperties(world, objects.front().id, alone.balls());
    StringSink text;
    writeObjects(alone, text);
    QGuiApplication::clipboard()->setText(QString::fromStdString(text.text));
    return true;
}

void pasteObjects(Controller& controller) {
    const auto view = controller.view();
    if (!view || !view->script.scene->description().isSandbox)
        return;
    try {
        Scene scene = clipboardScene();
        const balls::World& world = view->frame.balls();
        if (!scene.balls().links.empty())
            placeLinkedCopy(scene.balls(), world);
        const Gesture gesture = controller.document().newGesture();
        for (const ObjectKind* kind : objectKinds())
            for (std::size_t index = 0; index < kind->section().count(scene); ++index) {
                controller.edit(kind->addition(world, scene.balls(), index), QObject::tr("Paste"),
                                gesture);
                controller.select(
                    ObjectRef{kind->key(), kind->nextId(world) + ObjectKind::Id(index)});
            }
    } catch (const InputError& error) {
        Q_EMIT controller.refused(QObject::tr("Nothing was pasted: %1").arg(reasonOf(error)));
    }
}

} // namespace carom::ui
