#include "core/scene/schedule.h"

#include "core/balls/checks.h"
#include "core/balls/edit.h"
#include "core/balls/engines.h"
#include "core/balls/nouns.h"
#include "core/balls/spelling.h"
#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <map>

namespace carom {
namespace {

using balls::World;

struct Assignment {
    Address address;
    Value value;
};

/// The changes that share a time. They are checked together, so their order does not matter.
struct Appointment {
    double time = 0;
    std::size_t first = 0; ///< its first change's place in the scene
    /// By the list and the entry that they change; the conditions come first, with no name.
    std::map<std::pair<std::string_view, std::size_t>, std::vector<Assignment>> assignments = {};
};

Assignment assignmentOf(const Scene& scene, std::size_t index) {
    const balls::ScheduledChange& change = scene.balls().changes[index];
    std::string_view part = "key";
    try {
        const Address address = findKey(scene, change.key);
        if (!isLive(address))
            throw InputError(say(
                "{} cannot change during a run; forces, restitution, friction, temperatures and "
                "the values of single objects can, but a piston moves only by its velocity",
                address.key()));
        part = "value";
        return {address, address.parameter->checked(address.parse(change.value), address.key())};
    } catch (const InputError& error) {
        const std::string key = fmt::format("change.{}.{}", index, part);
        throw InputError(say("{}: {}", key, error.message()), key);
    }
}

std::vector<Appointment> appointmentsOf(const Scene& scene) {
    std::map<double, Appointment> byTime;
    for (std::size_t index = 0; index < scene.balls().changes.size(); ++index) {
        const double time = scene.balls().changes[index].time.value();
        Assignment assignment = assignmentOf(scene, index);
        const Section& section = *assignment.address.section;
        const bool listed = section.arity == Section::Arity::List;
        byTime.try_emplace(time, Appointment{time, index})
            .first->second.assignments[{listed ? section.key : "", assignment.address.index}]
            .push_back(std::move(assignment));
    }
    std::vector<Appointment> appointments;
    appointments.reserve(byTime.size());
    for (auto& [time, appointment] : byTime)
        appointments.push_back(std::move(appointment));
    return appointments;
}

/// The rows know only scenes, so the values are set in one that holds nothing else.
Scene assigned(Scene scratch, std::span<const Assignment> assignments) {
    for (const auto& [address, value] : assignments)
        Address{address.section, address.parameter, 0}.set(scratch, value);
    return scratch;
}

template <template <class> class ObjectOf>
ObjectOf<balls::Computed> assigned(const ObjectOf<balls::Computed>* object, auto list,
                                   std::span<const Assignment> assignments) {
    if (object == nullptr)
        throw InputError(
            say("{} has been erased",
                balls::nameOne(assignments[0].address.section->key, assignments[0].address.index)));
    Scene scratch = Scene::of(Experiment::Balls);
    (scratch.balls().*list).push_back(spelt(*object));
    return computed((assigned(scratch, assignments).balls().*list)[0], object->id);
}

balls::Edit editOf(const World& world, std::span<const Assignment> assignments) {
    const Address& address = assignments[0].address;
    const auto id = static_cast<balls::ObjectId>(address.index);
    if (address.section->key == "ball")
        return balls::SetBall{assigned(world.find(id), &balls::Setup::balls, assignments)};
    std::optional<balls::Edit> edit;
    balls::forEachFixtureList([&]<class List>(const List& list) {
        if (address.section->key == list.key)
            edit = balls::SetFixture<typename List::Object>{
                assigned((world.*list.inWorld).find(id), list.inSetup, assignments)};
    });
    if (auto* piston = edit ? std::get_if<balls::SetFixture<balls::Piston>>(&*edit) : nullptr)
        piston->keepsPosition = true;
    if (edit)
        return *edit;
    Scene scratch = Scene::of(Experiment::Balls);
    setConditions(scratch, world.conditions);
    return balls::SetConditions{conditionsOf(assigned(scratch, assignments))};
}

World changed(World world, const Appointment& appointment) {
    for (const auto& [object, assignments] : appointment.assignments) {
        const balls::Edit edit = editOf(world, assignments);
        world = edited(std::move(world), edit);
    }
    return world;
}

class ScheduledEngine final : public balls::BallEngine {
public:
    ScheduledEngine(std::unique_ptr<BallEngine> engine, std::vector<Appointment> appointments)
        : engine_(std::move(engine)),
          appointments_(std::make_shared<const std::vector<Appointment>>(std::move(appointments))) {
        if (appointments_->front().time == 0)
            keepAppointment();
    }
    ScheduledEngine(const ScheduledEngine& other)
        : BallEngine(other), engine_(static_cast<BallEngine*>(other.engine_->clone().release())),
          appointments_(other.appointments_), kept_(other.kept_), failure_(other.failure_) {}

    [[nodiscard]] std::unique_ptr<Engine> clone() const override {
        return std::make_unique<ScheduledEngine>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override { return engine_->bytes(); }
    [[nodiscard]] Place place() const override { return engine_->place(); }
    [[nodiscard]] World world() const override { return engine_->world(); }
    [[nodiscard]] balls::Ledger ledger() const override { return engine_->ledger(); }
    void load(const World& world) override { engine_->load(world); }
    [[nodiscard]] std::vector<balls::ContactForce> contactForces(BallId ball) const override {
        return engine_->contactForces(ball);
    }
    [[nodiscard]] Status status() const override {
        Status status = engine_->status();
        if (status.explanation.empty())
            status.explanation = failure_;
        return status;
    }

    Stop advance(const Goal& goal, const Slice& slice) override {
        const bool counted = !goal.time && goal.collisions;
        if (kept_ == appointments_->size() || (counted && place().collisions >= *goal.collisions))
            return engine_->advance(goal, slice);
        const double due = (*appointments_)[kept_].time;
        if (goal.time && nearestDouble(*goal.time) < due)
            return engine_->advance(goal, slice);

        // With a time too, a goal's count means just before the next collision.
        Stop stop = engine_->advance({Rational(std::nextafter(due, 0.0)),
                                      counted ? Integer(*goal.collisions - 1) : goal.collisions},
                                     slice);
        if (stop == Stop::Time) {
            const Goal exactly{Rational(due), place().collisions};
            do
                stop = engine_->advance(exactly, slice);
            while (stop == Stop::Budget);
            if (stop == Stop::Collision && place().time == *exactly.time)
                stop = Stop::Time;
        }
        if (stop == Stop::Collision && counted)
            return engine_->advance(goal, slice);
        if (stop != Stop::Time)
            return stop;
        keepAppointment();
        return Stop::Budget;
    }

private:
    void keepAppointment() {
        const Appointment& appointment = (*appointments_)[kept_++];
        try {
            engine_->load(changed(engine_->world(), appointment));
        } catch (const InputError& error) {
            failure_ = say("The change at t = {:.7g} s was not made: {}.", appointment.time,
                           error.message());
        }
    }

    std::unique_ptr<BallEngine> engine_;
    std::shared_ptr<const std::vector<Appointment>> appointments_;
    std::size_t kept_ = 0;
    Text failure_;
};

} // namespace

bool isLive(const Address& address) {
    const std::string_view section = address.section->key;
    const std::string_view key = address.parameter->key;
    if (section.starts_with("box"))
        return key == "temperature";
    if (section == "piston")
        return key != "axis" && key != "position" && key != "phase";
    constexpr std::array<std::string_view, 8> live{"forces", "restitution", "friction", "flock",
                                                   "ball",   "wall",        "arc",      "link"};
    return std::ranges::find(live, section) != live.end();
}

// A rehearsal in which nothing moves. It leaves out the fills' balls, unless links may name them.
void checkSchedule(const Scene& scene) {
    const balls::Setup& setup = scene.balls();
    if (setup.changes.empty())
        return;
    const std::vector<Appointment> appointments = appointmentsOf(scene);
    World world = startWorld(setup, scene.settings);
    if (setup.links.empty())
        world.balls.resize(setup.balls.size());
    for (const Appointment& appointment : appointments) {
        try {
            world = changed(std::move(world), appointment);
            checkConditions(world.conditions, scene.settings);
            checkEngineSuits(world, scene.settings, setup.stepDt.value());
        } catch (const InputError& error) {
            throw InputError(say("the change at t = {:g} s: {}", appointment.time, error.message()),
                             fmt::format("change.{}.value", appointment.first));
        }
    }
}

std::unique_ptr<balls::BallEngine> withSchedule(std::unique_ptr<balls::BallEngine> engine,
                                                const Scene& scene) {
    checkSchedule(scene);
    if (scene.balls().changes.empty())
        return engine;
    return std::make_unique<ScheduledEngine>(std::move(engine), appointmentsOf(scene));
}

} // namespace carom
