#pragma once

#include "core/scene/parameter.h"

#include <algorithm>
#include <type_traits>

namespace carom {

/// Ties a section's rows to the fields of a struct. `Locate` finds that struct, given a scene
/// (const or not): the struct itself, an optional of it, or a vector of them.
template <class Locate>
class SectionBuilder {
    using Held = std::remove_cvref_t<std::invoke_result_t<Locate, Scene&>>;
    static constexpr bool isList = requires(Held held) { held.resize(1); };
    static constexpr bool isOptional = requires(Held held) { held.has_value(); };

public:
    SectionBuilder(std::string_view key, std::string_view label, Locate /*locate*/) {
        section_.key = key;
        section_.label = label;
        if constexpr (isList) {
            section_.arity = Section::Arity::List;
            section_.count = [](const Scene& scene) { return Locate{}(scene).size(); };
            section_.resize = [](Scene& scene, std::size_t count) {
                Locate{}(scene).resize(count);
            };
        } else if constexpr (isOptional) {
            section_.arity = Section::Arity::Optional;
            section_.count = [](const Scene& scene) {
                return std::size_t{Locate{}(scene).has_value()};
            };
            section_.resize = [](Scene& scene, std::size_t count) {
                Held& held = Locate{}(scene);
                held = count == 0 ? Held() : Held(held.value_or(typename Held::value_type{}));
            };
        } else {
            section_.count = [](const Scene&) { return std::size_t{1}; };
        }
    }

    /// `field` is a pointer to a member, or a function from the struct to one.
    template <class Field>
    SectionBuilder& row(Field field, const Wording& wording, const Range& range = {}) {
        using Type =
            std::remove_cvref_t<decltype(std::invoke(field, entry(std::declval<Scene&>(), 0)))>;
        Parameter& parameter = add(wording, kindOf<Type>());
        parameter.range = range;
        parameter.optional = std::is_same_v<Type, std::optional<Number>>;
        parameter.get = [field](const Scene& scene, std::size_t index) {
            return valueOf(std::invoke(field, entry(scene, index)));
        };
        parameter.store = [field](Scene& scene, std::size_t index, const Value& value) {
            assign(std::invoke(field, entry(scene, index)), value);
        };
        if constexpr (std::is_same_v<Type, balls::Velocity>)
            addPolarRows(field, wording.key);
        return *this;
    }

    template <class Enum, class Field>
    SectionBuilder& choice(Field field, const Wording& wording, const Choices<Enum>& names) {
        using Named = std::pair<std::string_view, Enum>;
        Parameter& parameter = add(wording, Parameter::Kind::Choice);
        for (const Named& named : names)
            parameter.choices.push_back(named.first);
        parameter.get = [field, names](const Scene& scene, std::size_t index) {
            const Enum chosen = std::invoke(field, entry(scene, index));
            return Value(std::string(std::ranges::find(names, chosen, &Named::second)->first));
        };
        parameter.store = [field, names](Scene& scene, std::size_t index, const Value& value) {
            const std::string_view chosen = std::get<std::string>(value);
            std::invoke(field, entry(scene, index)) =
                std::ranges::find(names, chosen, &Named::first)->second;
        };
        return *this;
    }

    /// These qualify the row before them.
    SectionBuilder& required() {
        section_.parameters.back().required = true;
        return *this;
    }
    SectionBuilder& since(int format) {
        section_.parameters.back().since = format;
        return *this;
    }
    SectionBuilder& detail() {
        section_.parameters.back().detail = true;
        return *this;
    }
    /// For an optional number. While it is given, the row with that key is not.
    SectionBuilder& insteadOf(std::string_view key) {
        Parameter& own = section_.parameters.back();
        Parameter& rival = *std::ranges::find(section_.parameters, key, &Parameter::key);
        own.insteadOf = key;
        own.chosen = [get = own.get](const Scene& scene, std::size_t index) {
            return !std::holds_alternative<Unset>(get(scene, index));
        };
        rival.chosen = std::not_fn(own.chosen);
        rival.store = [store = rival.store, unset = own.store](Scene& scene, std::size_t index,
                                                               const Value& value) {
            store(scene, index, value);
            unset(scene, index, Unset());
        };
        return *this;
    }
    SectionBuilder& anyValue() {
        section_.parameters.back().anyValue = true;
        return *this;
    }
    SectionBuilder& markdown() {
        section_.parameters.back().kind = Parameter::Kind::Markdown;
        return *this;
    }

    Section done() { return std::move(section_); }

private:
    template <class AnyScene>
    static auto& entry(AnyScene& scene, [[maybe_unused]] std::size_t index) {
        if constexpr (isList)
            return Locate{}(scene).at(index);
        else if constexpr (isOptional)
            return Locate{}(scene).value();
        else
            return Locate{}(scene);
    }

    template <class Type>
    static constexpr Parameter::Kind kindOf() {
        using Kind = Parameter::Kind;
        if constexpr (std::is_same_v<Type, bool>)
            return Kind::Flag;
        else if constexpr (std::is_same_v<Type, Number> ||
                           std::is_same_v<Type, std::optional<Number>>)
            return Kind::Number;
        else if constexpr (std::is_convertible_v<Type, balls::Velocity>)
            return Kind::Point;
        else if constexpr (std::is_same_v<Type, std::optional<balls::Region>>)
            return Kind::Region;
        else if constexpr (std::is_same_v<Type, std::optional<balls::Colour>>)
            return Kind::Colour;
        else if constexpr (std::is_same_v<Type, Names>)
            return Kind::Names;
        else
            return Kind::Line;
    }

    template <class Type>
    static Value valueOf(const Type& field) {
        return Value(std::in_place_type<Type>, field);
    }
    static Value valueOf(const balls::Velocity& field) { return field.components(); }
    static Value valueOf(const std::optional<Number>& field) {
        return field ? Value(*field) : Value(Unset());
    }
    static Value valueOf(balls::Name field) { return field.text(); }
    static Value valueOf(std::optional<balls::Colour> field) { return field ? field->text() : ""; }

    template <class Type>
    static void assign(Type& field, const Value& value) {
        field = std::get<Type>(value);
    }
    static void assign(balls::Velocity& field, const Value& value) {
        field = std::get<balls::Point>(value);
    }
    static void assign(std::optional<Number>& field, const Value& value) {
        const auto* number = std::get_if<Number>(&value);
        field = number ? std::optional(*number) : std::nullopt;
    }
    static void assign(balls::Name& field, const Value& value) {
        field = balls::Name(std::get<std::string>(value));
    }
    static void assign(std::optional<balls::Colour>& field, const Value& value) {
        field = balls::Colour::parse(std::get<std::string>(value));
    }

    /// Setting one of the two keeps the other as the velocity has it.
    template <class Field>
    void addPolarRows(Field field, std::string_view velocityKey) {
        const auto isPolar = [field](const Scene& scene, std::size_t index) {
            return std::invoke(field, entry(scene, index)).isPolar();
        };
        section_.parameters.back().chosen = std::not_fn(isPolar);
        const auto addPart = [&](Number Polar::* part, const Wording& wording, const Range& range) {
            Parameter& parameter = add(wording, Parameter::Kind::Number);
            parameter.range = range;
            parameter.since = 2;
            parameter.insteadOf = velocityKey;
            parameter.chosen = isPolar;
            parameter.get = [field, part](const Scene& scene, std::size_t index) {
                return Value(std::invoke(field, entry(scene, index)).polar().*part);
            };
            parameter.store = [field, part](Scene& scene, std::size_t index, const Value& value) {
                balls::Velocity& velocity = std::invoke(field, entry(scene, index));
                Polar polar = velocity.polar();
                polar.*part = std::get<Number>(value);
                velocity = balls::Velocity(polar);
            };
        };
        addPart(&Polar::length,
                {"speed", phrase("Speed"), "m/s", phrase("With the angle, it gives the velocity.")},
                notNegative);
        addPart(&Polar::degrees,
                {"direction", phrase("Angle"), "°",
                 phrase("Anticlockwise from +x: 0 is to the right, 90 is up.")},
                anyAngle);
    }

    Parameter& add(const Wording& wording, Parameter::Kind kind) {
        Parameter& parameter = section_.parameters.emplace_back();
        parameter.key = wording.key;
        parameter.label = wording.label;
        parameter.unit = wording.unit;
        parameter.help = wording.help;
        parameter.kind = kind;
        return parameter;
    }

    Section section_;
};

} // namespace carom
