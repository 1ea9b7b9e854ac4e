#pragma once

#include "core/balls/objects.h"

#include <iterator>
#include <memory>
#include <mutex>
#include <vector>

namespace carom::balls {

/// The balls that a scene lists. Copies share pages of them until one is written to, so a scene of
/// a million is quick to copy, to compare and to change in one place.
///
/// A reference that allows writing must not be kept while the list is copied or surveyed.
class BallList {
public:
    using value_type = BallSetup;

    /// What is asked of all the balls whenever their scene is shown.
    struct Survey {
        static constexpr std::size_t mostKinds = 5;

        double moving = 0;  ///< those that are no pegs
        double kinetic = 0; ///< J, of translation
        bool rough = false; ///< one has friction of its own
        /// The first few pairs of radius and mass among moving balls with no colour of their own.
        std::vector<std::pair<double, double>> kinds;

        void addKind(double radius, double mass);
    };

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = BallSetup;
        using difference_type = std::ptrdiff_t;
        using pointer = const BallSetup*;
        using reference = const BallSetup&;

        reference operator*() const { return (*list)[index]; }
        Iterator& operator++() { return *this = {list, index + 1}; }
        Iterator operator++(int) { return {list, index++}; }
        bool operator==(const Iterator&) const = default;

        const BallList* list = nullptr;
        std::size_t index = 0;
    };

    BallList() = default;
    BallList(std::initializer_list<BallSetup> balls);
    BallList(std::vector<BallSetup> balls);

    [[nodiscard]] bool empty() const { return pages_.empty(); }
    [[nodiscard]] std::size_t size() const {
        return empty() ? 0 : (pages_.size() - 1) * pageSize + pages_.back()->balls.size();
    }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }

    const BallSetup& operator[](std::size_t index) const {
        return pages_[index / pageSize]->balls[index % pageSize];
    }
    BallSetup& operator[](std::size_t index) { return own(index / pageSize)[index % pageSize]; }
    /// These two throw std::out_of_range.
    [[nodiscard]] const BallSetup& at(std::size_t index) const {
        return pages_.at(index / pageSize)->balls.at(index % pageSize);
    }
    BallSetup& at(std::size_t index) { return own(index / pageSize).at(index % pageSize); }

    void push_back(BallSetup ball); // NOLINT(readability-identifier-naming): as a vector's
    void resize(std::size_t count);

    /// Each page keeps its part of the answer, for every copy. Safe on any thread.
    [[nodiscard]] Survey survey() const;
    /// The memory that it does not share with `other`.
    [[nodiscard]] std::size_t bytesApartFrom(const BallList& other) const;

    bool operator==(const BallList& other) const;

private:
    static constexpr std::size_t pageSize = 256;

    struct Page {
        std::vector<BallSetup> balls;
        std::mutex mutex;
        std::optional<Survey> survey;
    };

    /// The balls of that page, to write to.
    std::vector<BallSetup>& own(std::size_t page);

    std::vector<std::shared_ptr<Page>> pages_; ///< all full but the last, which is not empty
};

} // namespace carom::balls
