#include "core/balls/ball_list.h"

#include <algorithm>

namespace carom::balls {
namespace {

BallList::Survey surveyOf(const std::vector<BallSetup>& balls) {
    BallList::Survey survey;
    for (const BallSetup& ball : balls) {
        survey.rough = survey.rough || computedMaterial(ball.material).friction > 0.0;
        if (ball.fixed)
            continue;
        ++survey.moving;
        survey.kinetic += ball.mass.value() * dot(ball.velocity.value(), ball.velocity.value()) / 2;
        if (!ball.colour)
            survey.addKind(ball.radius.value(), ball.mass.value());
    }
    return survey;
}

} // namespace

void BallList::Survey::addKind(double radius, double mass) {
    if (kinds.size() < mostKinds && std::ranges::count(kinds, std::pair(radius, mass)) == 0)
        kinds.emplace_back(radius, mass);
}

BallList::BallList(std::initializer_list<BallSetup> balls) : BallList(std::vector(balls)) {}

BallList::BallList(std::vector<BallSetup> balls) {
    for (BallSetup& ball : balls)
        push_back(std::move(ball));
}

void BallList::push_back(BallSetup ball) {
    if (size() % pageSize == 0)
        pages_.push_back(std::make_shared<Page>());
    own(pages_.size() - 1).push_back(std::move(ball));
}

void BallList::resize(std::size_t count) {
    if (count < size()) {
        pages_.resize((count + pageSize - 1) / pageSize);
        if (count % pageSize != 0)
            own(pages_.size() - 1).resize(count % pageSize);
    }
    while (size() < count)
        push_back({});
}

BallList::Survey BallList::survey() const {
    Survey all;
    for (const std::shared_ptr<Page>& page : pages_) {
        const std::scoped_lock lock(page->mutex);
        const Survey& part =
            page->survey ? *page->survey : page->survey.emplace(surveyOf(page->balls));
        all.moving += part.moving;
        all.kinetic += part.kinetic;
        all.rough = all.rough || part.rough;
        for (const auto& [radius, mass] : part.kinds)
            all.addKind(radius, mass);
    }
    return all;
}

std::size_t BallList::bytesApartFrom(const BallList& other) const {
    std::size_t count = 0;
    for (std::size_t page = 0; page < pages_.size(); ++page)
        if (page >= other.pages_.size() || pages_[page] != other.pages_[page])
            count += pages_[page]->balls.size();
    return count * sizeof(BallSetup);
}

bool BallList::operator==(const BallList& other) const {
    return size() == other.size() &&
           std::ranges::equal(pages_, other.pages_, [](const auto& mine, const auto& theirs) {
               return mine == theirs || mine->balls == theirs->balls;
           });
}

std::vector<BallSetup>& BallList::own(std::size_t page) {
    // use_count() alone orders nothing. Taking a reference puts this after the last reading of
    // another thread that has just let the page go.
    const std::shared_ptr<Page> held = pages_.at(page);
    if (held.use_count() > 2) {
        auto copy = std::make_shared<Page>();
        copy->balls = held->balls;
        pages_[page] = std::move(copy);
    }
    pages_[page]->survey.reset();
    return pages_[page]->balls;
}

} // namespace carom::balls
