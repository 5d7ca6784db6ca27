#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "report/finding.hpp"

namespace steelyard::report {

/// Says in English why there is no win. The room and the impasse must outlive it.
class ImpasseText {
public:
    /// Explains an impasse at the room's start.
    ImpasseText(const Room& room, const Impasse& impasse) : room_(room), impasse_(impasse) {}
    /// Explains the impasse at the end of a softlock's trace.
    ImpasseText(const Room& room, const Softlock& softlock);

    [[nodiscard]] const Impasse& impasse() const { return impasse_; }

    [[nodiscard]] Remark remark(const Impasse::Obstacle& obstacle) const;
    [[nodiscard]] Remark remark(const Impasse::Shortfall& shortfall) const;
    [[nodiscard]] Remark remark(Impasse::Link link) const;

    [[nodiscard]] std::string sentence(const Impasse::Obstacle& obstacle) const;

    /// The root cause, what follows from it, what else is in the way, and what is never reached or moved.
    /// `limit` names what cut the search short, if anything did.
    [[nodiscard]] std::vector<Remark> reasons(std::string_view limit = "--review-moves") const;

private:
    /// Returns " again" if the trace had already used the name.
    [[nodiscard]] std::string_view again(std::string_view name) const {
        return seen_.contains(name) ? " again" : "";
    }
    [[nodiscard]] std::string sentence(const Impasse::Shortfall& shortfall) const;
    void add(std::string_view label, Impasse::Link link, std::vector<Remark>& reasons) const;
    void add_chain(std::vector<Remark>& reasons) const;
    void add_others(std::vector<Remark>& reasons) const;
    void add_what_is_missed(std::vector<Remark>& reasons) const;

    const Room& room_;
    const Impasse& impasse_;
    /// The names of what the trace used: areas entered, things moved, doors opened, scales and signals that
    /// were on, and actions done. `Sources::goal` and `Sources::when` stand for the two parts of the goal.
    std::set<std::string, std::less<>> seen_;
};

}  // namespace steelyard::report
