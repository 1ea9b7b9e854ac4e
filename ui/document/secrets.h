#pragma once

#include "core/scene/parameter.h"

#include <QString>

#include <set>

namespace carom::ui {

/// What a lesson keeps from the class until the teacher reveals it. Whatever shows a scene's value,
/// or something from which that can be read off, asks this first. At first it hides nothing.
class Secrets {
public:
    static constexpr std::string_view pi = "pi";

    Secrets() = default;
    explicit Secrets(const Scene& scene);

    [[nodiscard]] bool any() const { return !names_.empty(); }
    /// A key outside the lists, a plot's name or `pi`.
    [[nodiscard]] bool hides(std::string_view name) const { return names_.contains(name); }
    [[nodiscard]] bool hides(const Address& address) const;
    /// Of one object: hides("ball", 3, "mass").
    [[nodiscard]] bool hides(std::string_view list, std::size_t id, std::string_view key) const;
    /// Whether some body's "mass", say, is hidden.
    [[nodiscard]] bool hidesAny(std::string_view key) const { return keys_.contains(key); }
    /// Whether a quantity in this unit would give a hidden mass or speed away.
    [[nodiscard]] bool hidesUnit(const QString& unit) const;

    /// With a question mark for each mention of what is hidden.
    [[nodiscard]] QString masked(QString line) const;
    /// Empty if the whole title is hidden.
    [[nodiscard]] QString title(const Scene& scene) const;
    /// Without the paragraphs that mention what is hidden.
    [[nodiscard]] QString notes(const Scene& scene) const;

    bool operator==(const Secrets&) const = default;

private:
    void addKey(const Scene& scene, const Address& address, const std::string& prefix);
    [[nodiscard]] bool isHiddenNumber(QString word) const;

    std::set<std::string, std::less<>> names_;
    std::set<std::string, std::less<>> keys_; ///< their last parts
    std::vector<double> magnitudes_;          ///< of the hidden values
    /// Each fill's balls have the ids from its entry here up to the next.
    std::vector<std::size_t> fillIds_;
};

/// The value that a lesson names, if the scene has it. For "ball.*.mass" it is the first ball's.
std::optional<Address> namedValue(const Scene& scene, const std::string& name);

} // namespace carom::ui
