#include "core/run/live_changes.h"

#include "core/balls/spelling.h"
#include "core/scene/schedule.h"

#include <map>
#include <set>

namespace carom {
namespace {

struct DueValue {
    double time;
    Address address;
    Value value;
};

/// The scene's changes of the conditions, in the order in which they are made.
std::vector<DueValue> scheduledConditions(const Scene& scene) {
    std::vector<DueValue> all;
    for (const balls::ScheduledChange& change : scene.balls().changes)
        if (const Address address = findKey(scene, change.key);
            address.section->arity != Section::Arity::List)
            all.push_back({change.time.value(), address, address.parse(change.value)});
    std::ranges::stable_sort(all, {}, &DueValue::time);
    return all;
}

/// Gives `shown` the value of `own` wherever it has what the schedule had last set by `time`.
void takeBackScheduled(Scene& shown, const Scene& own, std::span<const DueValue> schedule,
                       double time) {
    std::map<const Parameter*, const DueValue*> latest;
    for (const DueValue& due : schedule)
        if (due.time <= time)
            latest[due.address.parameter] = &due;
    for (const auto& [parameter, due] : latest) {
        const Section& section = *due->address.section;
        if (section.count(shown) == 0 || due->address.get(shown) != due->value)
            continue;
        if (section.count(own) == 0)
            section.resize(shown, 0);
        else
            due->address.set(shown, due->address.get(own));
    }
}

/// The rows know only scenes, so values are compared in ones that hold nothing else.
Scene sceneOfConditions(const balls::Conditions& conditions) {
    Scene scene = Scene::of(Experiment::Balls);
    setConditions(scene, conditions);
    return scene;
}

/// Turns a log into tables, edit by edit.
class Transcript {
public:
    explicit Transcript(const Scene& start)
        : start_(start), schedule_(scheduledConditions(start)),
          conditions_(sceneOfConditions(conditionsOf(start))), changes_(start.balls().changes) {}

    void take(const LoggedEdit& logged) {
        time_ = nearestDouble(logged.place.time);
        if (const auto* edit = std::get_if<balls::SetConditions>(&logged.edit))
            takeConditions(sceneOfConditions(edit->conditions));
        // The balls that an edit pushes aside are pushed by its table too.
        const auto* setBall = std::get_if<balls::SetBall>(&logged.edit);
        for (const Change<balls::Ball>& change : logged.changes.balls)
            if (!change.before || !change.after ||
                (setBall != nullptr && setBall->ball.id == change.id()))
                takeObject(change, "ball", &balls::Setup::balls);
        for (const auto& ofAnyKind : logged.changes.fixtures)
            std::visit(
                [&]<class Object>(const Change<Object>& change) {
                    const auto list = balls::listOf(Object());
                    takeObject(change, list.key, list.inSetup);
                },
                ofAnyKind);
        if (const auto* edit = std::get_if<balls::SetFixture<balls::Piston>>(&logged.edit);
            edit != nullptr && !edit->keepsPosition)
            notKept_.insert(say("a piston's jump to a typed position"));
    }

    [[nodiscard]] Restart result() const {
        Restart restart{start_, {notKept_.begin(), notKept_.end()}};
        restart.scene.balls().changes = changes_;
        std::ranges::stable_sort(restart.scene.balls().changes, {},
                                 [](const auto& change) { return change.time.value(); });
        return restart;
    }

private:
    void takeConditions(Scene after) {
        for (; made_ < schedule_.size() && schedule_[made_].time <= time_; ++made_)
            schedule_[made_].address.set(conditions_, schedule_[made_].value);
        for (const Section& section : sections(Experiment::Balls)) {
            if (section.count(after) > 0)
                takeRows(section, 0, conditions_, after);
            else if (section.count(conditions_) > 0)
                notKept_.insert(say("the end of flocking"));
        }
        conditions_ = std::move(after);
    }

    template <class Object, class List>
    void takeObject(const Change<Object>& change, std::string_view key, List balls::Setup::* list) {
        if (!change.before || !change.after) {
            notKept_.insert(change.after ? say("what was added") : say("the erasing"));
        } else if (change.id() >= (start_.balls().*list).size()) {
            notKept_.insert(say("the changes to what was added or is part of a fill"));
        } else {
            const auto alone = [&](const Object& object) {
                Scene scene = Scene::of(Experiment::Balls);
                (scene.balls().*list).push_back(spelt(object));
                return scene;
            };
            takeRows(*std::ranges::find(sections(Experiment::Balls), key, &Section::key),
                     change.id(), alone(*change.before), alone(*change.after));
        }
    }

    /// Both scenes hold the values as their first entry.
    void takeRows(const Section& section, std::size_t index, const Scene& before,
                  const Scene& after) {
        for (const Parameter& parameter : section.parameters) {
            const auto isSpeltIn = [&](const Scene& scene) {
                return section.count(scene) > 0 &&
                       (!parameter.chosen || parameter.chosen(scene, 0));
            };
            const Value value = parameter.get(after, 0);
            if (!isSpeltIn(after) || (isSpeltIn(before) && parameter.get(before, 0) == value))
                continue;
            // A piston's position and phase follow from its other values, unless they were typed.
            if (const Address address{&section, &parameter, index}; isLive(address))
                add(address, value);
            else if (parameter.key != "position" && parameter.key != "phase")
                notKept_.insert(say("the change of {}", address.key()));
        }
    }

    /// At one time, the last value of a key counts.
    void add(const Address& address, const Value& value) {
        const std::string key = address.key();
        std::erase_if(changes_, [&](const balls::ScheduledChange& change) {
            return change.time.value() == time_ && findKey(start_, change.key).key() == key;
        });
        changes_.push_back({time_, key, valueText(value)});
    }

    const Scene& start_;
    std::vector<DueValue> schedule_;
    std::size_t made_ = 0; ///< of the schedule, by `time_`
    Scene conditions_;     ///< in force at `time_`
    double time_ = 0;      ///< s
    std::vector<balls::ScheduledChange> changes_;
    std::set<Text> notKept_;
};

} // namespace

Restart withLogScheduled(const Script& script) {
    Transcript transcript(*script.scene);
    for (const auto& logged : script.log)
        transcript.take(*logged);
    Restart restart = transcript.result();
    validate(restart.scene);
    return restart;
}

Scene withConditionsAsSet(const Script& script) {
    Scene scene = *script.scene;
    if (script.log.empty())
        return scene;
    const std::vector<DueValue> schedule = scheduledConditions(scene);
    Scene own = sceneOfConditions(conditionsOf(scene));
    for (const auto& logged : script.log) {
        if (const auto* edit = std::get_if<balls::SetConditions>(&logged->edit)) {
            Scene set = sceneOfConditions(edit->conditions);
            takeBackScheduled(set, own, schedule, nearestDouble(logged->place.time));
            own = std::move(set);
        }
    }
    setConditions(scene, conditionsOf(own));
    return scene;
}

Scene withoutScheduled(Scene shown, const Script& script, double time) {
    const Scene& start = *script.scene;
    if (shown.description().isSandbox && start.description().isSandbox &&
        !start.balls().changes.empty())
        takeBackScheduled(shown, withConditionsAsSet(script), scheduledConditions(start), time);
    return shown;
}

} // namespace carom
