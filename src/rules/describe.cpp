#include "rules/describe.hpp"

namespace steelyard {

void for_each_expression(const Description& definition, const std::function<void(const Expression&)>& visit) {
    struct Finder final : MemberVisitor {
        explicit Finder(const std::function<void(const Expression&)>& each) : found(each) {}
        void expression(Expression& value, const Key& /*key*/) override { found(value); }

        const std::function<void(const Expression&)>& found;
    } finder(visit);
    definition(finder);
}

}  // namespace steelyard
