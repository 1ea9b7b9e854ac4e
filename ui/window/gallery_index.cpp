#include "ui/window/gallery_index.h"

#include <QObject>

namespace carom::ui {
namespace {

struct GalleryTopic {
    QString title;
    std::vector<std::pair<QString, double>> presets; ///< a name, and its thumbnail's seconds
};

std::vector<GalleryTopic> galleryTopics() {
    return {
        {QObject::tr("Counting π"), {{"pi-blocks", 5}, {"inelastic-collapse", 4}, {"pi-discs", 2}}},
        {QObject::tr("Momentum"),
         {{"equal-masses", 4},
          {"heavy-hits-light", 4},
          {"light-hits-heavy", 4},
          {"sticking-together", 4},
          {"unequal-masses", 2.6},
          {"two-ball-collision", 3.6},
          {"newtons-cradle", 2},
          {"pool-break", 0.45},
          {"guess-the-count", 3}}},
        {QObject::tr("Falling and flying"),
         {{"thrown-ball", 2},
          {"projectile-range", 2.6},
          {"bouncing-ball", 6},
          {"bouncing-to-rest", 4},
          {"mystery-ball", 5},
          {"build-a-ramp", 0.9},
          {"projectile-in-wind", 3.5},
          {"terminal-velocity", 1.9}}},
        {QObject::tr("Rolling and sliding"),
         {{"rolling-race", 2.6},
          {"skid-to-roll", 1},
          {"superball", 1.8},
          {"loop-the-loop", 2.4},
          {"brachistochrone", 1.6}}},
        {QObject::tr("Strings and springs"),
         {{"hanging-cradle", 1.6},
          {"ballistic-pendulum", 0.85},
          {"pendulum-period", 0.9},
          {"slack-string", 1.1},
          {"spring-bumper", 1.15}}},
        {QObject::tr("Chaos"),
         {{"stadium-billiard", 12}, {"sinai-billiard", 8}, {"double-pendulum", 2.2}}},
        {QObject::tr("Gases"),
         {{"ideal-gas", 1}, {"two-gases", 1}, {"brownian-motion", 3}, {"granular-gas", 10}}},
        {QObject::tr("Heat and work"),
         {{"boyles-law", 15},
          {"charles-law", 1},
          {"gay-lussacs-law", 0.5},
          {"fast-and-slow", 5},
          {"free-expansion", 4.15},
          {"atmosphere", 3},
          {"conduction", 2},
          {"carnot-cycle", 1},
          {"shaking-floor", 3}}},
        {QObject::tr("Piles and crowds"),
         {{"ball-pit", 1.5},
          {"sand-heap", 3},
          {"hourglass", 3},
          {"galton-board", 7},
          {"flock", 4}}},
        {QObject::tr("Numerical methods"),
         {{"energy-gain", 12},
          {"integrator-convergence", 8},
          {"tutorial-thrown-ball", 2},
          {"tutorial-small-screen", 3},
          {"tutorial-ball-pit", 1},
          {"tutorial-blocks-once", 5},
          {"tutorial-blocks-substeps", 5}}},
    };
}

std::vector<Exhibit> arrangeExhibits() {
    std::vector<Exhibit> all;
    for (const GalleryTopic& topic : galleryTopics())
        for (const auto& [name, seconds] : topic.presets) {
            const auto preset = std::ranges::find(presets(), name, &Preset::name);
            Q_ASSERT(preset != presets().end());
            all.push_back({&*preset, topic.title, seconds});
        }
    for (const Preset& preset : presets())
        if (std::ranges::find(all, &preset, &Exhibit::preset) == all.end())
            all.push_back({&preset, QObject::tr("More"), 2});
    return all;
}

} // namespace

const std::vector<Exhibit>& exhibits() {
    static const std::vector<Exhibit> all = arrangeExhibits();
    return all;
}

} // namespace carom::ui
