#include "scales/settling.hpp"

#include "rules/dependency_order.hpp"

namespace steelyard {

GateOrder order_gates(std::size_t scales, std::size_t signals,
                      const std::function<std::vector<Gate>(Gate)>& reads) {
    const auto first_signal = static_cast<std::uint32_t>(scales);
    const auto gate_of = [&](std::uint32_t node) {
        return node < first_signal ? Gate{Gate::Kind::scale, node}
                                   : Gate{Gate::Kind::signal, node - first_signal};
    };
    std::vector<std::vector<std::uint32_t>> needs(scales + signals);
    for (std::uint32_t node = 0; node < needs.size(); ++node) {
        for (const auto [kind, index] : reads(gate_of(node))) {
            needs[node].push_back(kind == Gate::Kind::scale ? index : first_signal + index);
        }
    }

    const DependencyOrder nodes = order_by_dependency(needs);
    GateOrder order;
    for (const std::uint32_t node : nodes.order) order.gates.push_back(gate_of(node));
    for (const std::vector<std::uint32_t>& circle : nodes.circles) {
        std::vector<Gate>& gates = order.circles.emplace_back();
        for (const std::uint32_t node : circle) gates.push_back(gate_of(node));
    }
    return order;
}

}  // namespace steelyard
