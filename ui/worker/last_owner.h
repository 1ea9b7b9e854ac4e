#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace carom::ui {

/// Holds on to what other threads share, so that its own thread is the one to free it.
class LastOwner {
public:
    void hold(std::shared_ptr<const void> shared) {
        if (std::ranges::find(held_, shared) == held_.end())
            held_.push_back(std::move(shared));
    }
    /// Frees what nobody else has any more.
    void sweep() {
        std::erase_if(held_, [](const auto& shared) { return shared.use_count() == 1; });
    }

private:
    std::vector<std::shared_ptr<const void>> held_;
};

} // namespace carom::ui
