#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/terms.hpp"
#include "scales/gauge.hpp"
#include "steelyard/scales/ids.hpp"

// How scales and signals settle, both in a `ScaleSet` and in a room. Each supplies a `Circuit`, which holds
// the state and says what weighs on a scale.
namespace steelyard {

/// One value that settling keeps up to date. Only a room has doors and a goal, and nothing reads those.
struct Gate {
    enum class Kind : std::uint8_t { scale, signal, door, goal };

    Kind kind;
    std::uint32_t index;  ///< In the table of its kind.
};

struct GateOrder {
    /// Every scale and signal, each after those that it reads. It is meaningful only if there is no circle.
    std::vector<Gate> gates;
    /// In each circle, a gate reads the next, and the last reads the first.
    std::vector<std::vector<Gate>> circles;
};

/// `reads` gives the scales and signals that a scale or a signal reads.
[[nodiscard]] GateOrder order_gates(std::size_t scales, std::size_t signals,
                                    const std::function<std::vector<Gate>(Gate)>& reads);

/// The value of a term that reads a scale or a signal.
template <class Circuit>
[[nodiscard]] std::int64_t value_in_circuit(const Circuit& circuit, Term term) {
    const ScaleId scale{term.first};
    switch (kind_of(term)) {
        case TermKind::scale: return circuit.is_on(scale) ? 1 : 0;
        case TermKind::reading: return circuit.load(scale).reading();
        case TermKind::level: return level_of(circuit.rule(scale), circuit.load(scale)).whole_percent();
        default: return circuit.value(SignalId{term.first});
    }
}

/// Whether a scale is on once it is up to date. All that it reads must be up to date already.
template <class Circuit>
[[nodiscard]] bool output_of(const Circuit& circuit, ScaleId scale) {
    if (const std::optional<bool> verdict = circuit.verdict_of_weigh_in(scale)) return *verdict;
    return circuit.rule(scale).output(circuit.load(scale), circuit.is_on(scale) && !circuit.is_resetting(),
                                      circuit.is_enabled(scale));
}

/// Brings one gate up to date.
template <class Circuit>
void update_gate(Circuit circuit, ScaleId scale) {
    const bool is_on = output_of(circuit, scale);
    if (is_on != circuit.is_on(scale)) circuit.set(scale, is_on);
}

template <class Circuit>
void update_gate(Circuit circuit, SignalId signal) {
    const std::int64_t value = circuit.evaluate(signal);
    if (value != circuit.value(signal)) circuit.set(signal, value);
}

}  // namespace steelyard
