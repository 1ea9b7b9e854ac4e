#include "ui/document/preset_words.h"

#include "ui/document/presets.h"
#include "ui/document/scene_files.h"
#include "ui/text/labels.h"

#include <QCoreApplication>

#include <map>

namespace carom::ui {
namespace {

using WordsByNotes = std::map<std::string, std::vector<std::string>>;

WordsByNotes readPresetWords() {
    WordsByNotes all;
    for (const QString& name : presetNames()) {
        const Scene scene = loadScene(presetPath(name), {}, SceneChecks::EachValueAlone);
        if (scene.notes.empty())
            continue;
        std::vector<std::string>& words = all[scene.notes] = {scene.title, scene.notes};
        if (!scene.description().isSandbox)
            continue;
        for (const auto& ball : scene.balls().balls)
            words.emplace_back(ball.name.text());
        for (const balls::Fill& fill : scene.balls().fills)
            words.emplace_back(fill.name.text());
    }
    return all;
}

} // namespace

PresetWords::PresetWords(const Scene& scene) {
    if (speaksEnglish())
        return;
    static const WordsByNotes all = readPresetWords();
    if (const auto preset = all.find(scene.notes); preset != all.end())
        own_ = &preset->second;
}

QString PresetWords::shown(std::string_view words) const {
    return own_ != nullptr && !words.empty() && std::ranges::count(*own_, words) > 0
               ? QCoreApplication::translate(presetContext, std::string(words).c_str())
               : toQString(words);
}

} // namespace carom::ui
