#pragma once

#include "core/balls/objects.h"

namespace carom::balls {

/// A table that copies each row's value from one form of an object to the other.
template <class From, class To>
struct RowCopier {
    const From& from;
    To& to;

    RowCopier& row(auto field, const Wording& /*wording*/, const Range& /*range*/ = {}) {
        copy(field(from), field(to));
        return *this;
    }
    RowCopier& choice(auto field, const Wording& wording, const auto& /*choices*/) {
        return row(field, wording);
    }
    RowCopier& insteadOf(std::string_view /*key*/) { return *this; }
    RowCopier& required() { return *this; }
    RowCopier& since(int /*format*/) { return *this; }
    RowCopier& detail() { return *this; }

private:
    template <class Same>
    static void copy(const Same& source, Same& target) {
        target = source;
    }
    static void copy(const Number& source, double& target) { target = source.value(); }
    static void copy(const Point& source, Vec2& target) { target = source.value(); }
    static void copy(double source, Number& target) {
        if (target.value() != source)
            target = source;
    }
    static void copy(const Number& source, ObjectId& target) {
        target = static_cast<ObjectId>(source.value());
    }
    template <class Source, class Target>
        requires(!std::same_as<Source, Target>)
    static void copy(const std::optional<Source>& source, std::optional<Target>& target) {
        if (source)
            copy(*source, target ? *target : target.emplace());
        else
            target.reset();
    }
    static void copy(Vec2 source, Point& target) {
        copy(source.x, target.x);
        copy(source.y, target.y);
    }
    static void copy(const Velocity& source, Vec2& target) { target = source.value(); }
    static void copy(Vec2 source, Velocity& target) {
        if (target.value() == source)
            return;
        if (target.isPolar() && Polar::of(source).value() == source) {
            target = Velocity(Polar::of(source));
            return;
        }
        Point components = target.components();
        copy(source, components);
        target = components;
    }
};

template <template <class> class Object>
Object<Computed> computed(const Object<Spelt>& setup, ObjectId id = 0) {
    Object<Computed> object;
    object.id = id;
    RowCopier<Object<Spelt>, Object<Computed>> copier{setup, object};
    Object<Spelt>::addRows(copier);
    return object;
}

/// A value that is as in `before` keeps its spelling, such as 1/3.
template <template <class> class Object>
Object<Spelt> spelt(const Object<Computed>& object, Object<Spelt> before = {}) {
    RowCopier<Object<Computed>, Object<Spelt>> copier{object, before};
    Object<Spelt>::addRows(copier);
    return before;
}

} // namespace carom::balls
