#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/finding.hpp"
#include "report/history.hpp"

namespace steelyard::report {

/// Says in English why there is no win. The room and the impasse must outlive it.
class ImpasseText {
public:
    /// From the room's start.
    ImpasseText(const Room& room, const Impasse& impasse) : room_(room), impasse_(impasse) {}
    /// From the end of its trace.
    ImpasseText(const Room& room, const Softlock& softlock)
        : room_(room), impasse_(softlock.impasse), history_(room, softlock.trace) {}

    [[nodiscard]] const Impasse& impasse() const { return impasse_; }

    [[nodiscard]] Remark remark(const Impasse::Obstacle& obstacle) const;
    [[nodiscard]] Remark remark(const Impasse::Shortfall& shortfall) const;
    [[nodiscard]] Remark remark(Impasse::Link link) const;

    /// The root cause, what follows from it, what else is in the way, and what is never reached or moved.
    [[nodiscard]] std::vector<Remark> reasons() const;

private:
    /// " again" if the trace has it, and else nothing.
    [[nodiscard]] std::string_view again(std::string_view name) const {
        return history_.has(name) ? " again" : "";
    }
    [[nodiscard]] std::string sentence(const Impasse::Obstacle& obstacle) const;
    [[nodiscard]] std::string sentence(const Impasse::Shortfall& shortfall) const;
    void add(std::string_view label, Impasse::Link link, std::vector<Remark>& reasons) const;
    void add_chain(std::vector<Remark>& reasons) const;
    void add_others(std::vector<Remark>& reasons) const;
    void add_what_is_missed(std::vector<Remark>& reasons) const;

    const Room& room_;
    const Impasse& impasse_;
    History history_;
};

}  // namespace steelyard::report
