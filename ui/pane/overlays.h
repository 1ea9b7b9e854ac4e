#pragma once

#include "ui/document/secrets.h"

#include <Qt>

#include <set>
#include <string>

namespace carom::ui {

/// Something that the pane can draw besides the bodies: a row of an experiment's table.
struct Overlay {
    std::string_view key; ///< scenes may name it, so it lasts
    const char* text;
    Qt::Key shortcut;
    bool onAtFirst = false;
    std::string_view group = {}; ///< of those that share one, at most one is on
    bool tracked = false;        ///< it draws from the run's tracks, which take work to find
    const char* unit = "";       ///< of what it shows, if that could give a hidden value away
};

/// The overlays that are on, by key, and what no drawing may show.
class Overlays {
public:
    /// Those that are on at first.
    Overlays();

    [[nodiscard]] bool has(std::string_view key) const { return keys_.contains(key); }
    [[nodiscard]] bool needTracks() const;
    void set(std::string_view key, bool on);
    [[nodiscard]] const Secrets& secrets() const { return secrets_; }
    /// Also switches off those that would give them away.
    void keep(const Secrets& secrets);

private:
    Secrets secrets_;
    std::set<std::string, std::less<>> keys_;
};

} // namespace carom::ui
