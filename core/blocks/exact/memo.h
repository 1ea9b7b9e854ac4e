#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace carom::blocks {

/// Remembers a bounded number of results, for any number of threads. Nobody waits for another's
/// computing, so a cancelled or slow one holds nothing up.
template <class Key, class Value>
class Memo {
public:
    explicit Memo(std::size_t capacity) : capacity_(capacity) {}

    /// What `compute` gives, which depends on the key alone.
    template <class Compute>
    std::shared_ptr<const Value> get(const Key& key, const Compute& compute) {
        {
            const std::scoped_lock lock(mutex_);
            if (const auto found = values_.find(key); found != values_.end())
                return found->second;
        }
        auto value = std::make_shared<const Value>(compute());
        const std::scoped_lock lock(mutex_);
        if (values_.size() >= capacity_)
            values_.clear();
        values_.emplace(key, value);
        return value;
    }

private:
    std::size_t capacity_;
    std::mutex mutex_;
    std::map<Key, std::shared_ptr<const Value>> values_;
};

} // namespace carom::blocks
