#include "scales/circuit.hpp"

#include <set>

#include "base/names.hpp"
#include "rules/lexer.hpp"
#include "rules/resolver.hpp"
#include "steelyard/scales/scale_set.hpp"

namespace steelyard {
namespace {

/// Fills in a circuit, and keeps the first thing that is wrong.
class CircuitBuilder {
public:
    Result<Circuit, std::string> build(const ScaleSetSetup& setup) {
        for (const PanSetup& pan : setup.pans) add_pan(pan);
        for (const ScaleSetup& scale : setup.scales) add_scale(scale);
        for (const SignalSetup& signal : setup.signals) circuit_.signals.add({declared(signal.name)});

        for (const ScaleId id : circuit_.scales.ids()) {
            Circuit::Gauge& scale = circuit_.scales[id];
            scale.enabled = compiled(scale.name, scale.after).value_or(Expression{1});
        }
        for (const SignalId id : circuit_.signals.ids()) {
            circuit_.signals[id].value =
                compiled(circuit_.signals[id].name, setup.signals[id.index()].expression);
        }
        put_in_order();
        if (!fault_.empty()) return failure(fault_);
        return std::move(circuit_);
    }

private:
    void demand(bool holds, const std::string& name, const std::string& otherwise) {
        if (!holds && fault_.empty()) fault_ = "'" + name + "' " + otherwise;
    }

    std::string declared(const std::string& name) {
        demand(is_name(name) && !is_word_of_the_language(name), name, "is not a valid name");
        demand(names_.insert(name).second, name, "is used twice");
        return name;
    }

    void add_pan(const PanSetup& pan) {
        demand(pan.slots <= 4096, declared(pan.name), "has more than 4,096 slots");
        circuit_.pans.add(pan);
    }

    void add_scale(const ScaleSetup& setup) {
        const std::string name = declared(setup.name);
        const Circuit::Gauge scale{setup, find_by_name(circuit_.pans, setup.pan),
                                   find_by_name(circuit_.pans, setup.right_pan)};
        demand(static_cast<bool>(scale.left), name, "names no pan that there is");
        if (setup.rule.kind == ScaleRule::Kind::balance) {
            demand(scale.right && scale.right != scale.left, name,
                   "is a balance, and needs another pan as its 'right_pan'");
        } else {
            demand(setup.right_pan.empty(), name, "is no balance, and so has no 'right_pan'");
        }
        demand(setup.rule.valid(Weighable::heaviest), name,
               "has an empty band, a number out of range, or both a latch and hysteresis");
        demand(setup.settle_time >= 0 && setup.longest_wait.value_or(0) >= 0, name, "has a negative time");
        demand(setup.full_tilt.value_or(1) >= 1, name, "has a 'full_tilt' below 1");
        circuit_.scales.add(scale);
    }

    [[nodiscard]] Resolved resolve(const Reference& reference) const {
        const ScaleId scale = find_by_name(circuit_.scales, reference.name.text);
        const SignalId signal = find_by_name(circuit_.signals, reference.name.text);
        if (!scale && !signal) {
            return error_at(reference.name,
                            "no scale or signal named '" + std::string(reference.name.text) + "'");
        }
        return resolve_term(
            reference, {{scale ? "SCALE" : "SIGNAL"}, [&](std::string_view /*placeholder*/, Word /*name*/) {
                            return TermContext::Found(scale ? scale.index() : signal.index());
                        }});
    }

    std::optional<Expression> compiled(const std::string& name, const std::string& text) {
        if (text.empty()) return std::nullopt;
        auto expression =
            Expression::compile(text, [this](const Reference& reference) { return resolve(reference); });
        if (!expression) {
            const ExpressionError& error = expression.error().front();
            demand(false, name,
                   "has an error at byte " + std::to_string(error.offset + 1) +
                       " of its expression: " + error.message);
            return std::nullopt;
        }
        return std::move(*expression);
    }

    void put_in_order() {
        const auto reads = [this](Gate gate) {
            std::vector<Gate> gates;
            const bool is_scale = gate.kind == Gate::Kind::scale;
            for_each_term(is_scale ? circuit_.scales[ScaleId{gate.index}].enabled
                                   : circuit_.signals[SignalId{gate.index}].value.value_or(Expression{}),
                          [&](Term term) {
                              if (is(term, TermKind::scale)) gates.push_back({Gate::Kind::scale, term.first});
                              if (is(term, TermKind::signal)) {
                                  gates.push_back({Gate::Kind::signal, term.first});
                              }
                          });
            return gates;
        };
        GateOrder order = order_gates(circuit_.scales.size(), circuit_.signals.size(), reads);
        circuit_.order = std::move(order.gates);
        if (order.circles.empty()) return;
        const auto [kind, id] = order.circles.front().front();
        demand(false,
               kind == Gate::Kind::scale ? circuit_.scales[ScaleId{id}].name
                                         : circuit_.signals[SignalId{id}].name,
               "depends on itself, in a circle");
    }

    Circuit circuit_;
    std::set<std::string> names_;
    std::string fault_;
};

}  // namespace

Result<Circuit, std::string> Circuit::compile(const ScaleSetSetup& setup) {
    return CircuitBuilder().build(setup);
}

}  // namespace steelyard
