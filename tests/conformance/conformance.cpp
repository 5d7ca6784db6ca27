// The conformance script's interpreter in C++. It alone does not go through the C interface.

#include <iostream>
#include <iterator>
#include <map>
#include <sstream>

#include <fmt/format.h>

#include "steelyard/carry/inventory.hpp"
#include "steelyard/check/check.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/paths/route_finder.hpp"
#include "steelyard/scales/scale_set.hpp"
#include "steelyard/session/session.hpp"

namespace {

using namespace steelyard;

std::string state_of(const World& world) {
    return fmt::format("tick {}, hash {:016x}", world.tick(), world.hash());
}

std::string outcome_of(bool is_ok) {
    return is_ok ? "ok, " : "refused, ";
}

class Interpreter {
public:
    std::string run(const std::string& line) {
        using Self = Interpreter;
        const std::map<std::string, std::string (Self::*)()> requests{
            {"item", &Self::item},       {"bag", &Self::bag},           {"take", &Self::take},
            {"put", &Self::put},         {"capacity", &Self::capacity}, {"scale", &Self::scale},
            {"drop", &Self::drop},       {"moving", &Self::moving},     {"advance", &Self::advance},
            {"world", &Self::world},     {"step", &Self::step},         {"positions", &Self::positions},
            {"why", &Self::why},         {"choose", &Self::choose},     {"save", &Self::save},
            {"load", &Self::load},       {"check", &Self::check},       {"minds", &Self::minds},
            {"session", &Self::session}, {"carry", &Self::carry},       {"route", &Self::route}};
        std::istringstream stream(line);
        words_.assign(std::istream_iterator<std::string>(stream), {});
        if (words_[0] != "apply") return (this->*requests.at(words_[0]))();
        const auto command = parse_command(world_->room(), line.substr(words_[0].size()));
        return command ? apply(*command) : outcome_of(false) + state_of(*world_);
    }

private:
    [[nodiscard]] std::int64_t number(std::size_t word) const { return std::stoll(words_.at(word)); }
    [[nodiscard]] EntityId entity() const { return static_cast<EntityId>(number(1)); }

    [[nodiscard]] std::string bag_state() const {
        return fmt::format("load {} of {}, {}, speed {}", bag_->load(), hard_limit(bag_->rules()),
                           to_string(bag_->burden()), bag_->speed().parts);
    }

    std::string item() {
        items_.push_back({words_[1], number(2)});
        if (Catalog::create(items_)) return "ok";
        items_.pop_back();
        return "refused";
    }

    std::string bag() {
        bag_ = std::make_unique<Inventory>(
            Inventory::create(Catalog::create(items_).value(), {.carry = {number(1), number(2)}}).value());
        return bag_state();
    }

    std::string take() {
        const auto pickup = bag_->take(bag_->catalog().find(words_[1]), number(2));
        return (pickup ? fmt::format("moved {}, left {}, ", pickup->moved, pickup->left) : "refused, ") +
               bag_state();
    }

    std::string put() {
        const bool is_ok = bag_->put(bag_->catalog().find(words_[1]), number(2)).has_value();
        return outcome_of(is_ok) + bag_state();
    }

    std::string capacity() {
        bag_->set_capacity(number(1));
        return bag_state();
    }

    std::string scale() {
        const ScaleSetSetup setup{{{"plate"}}, {{"gauge", ScaleRule::equals(number(1)), "plate"}}};
        scales_ = std::make_unique<ScaleSet>(ScaleSet::create(setup).value());
        return "ok";
    }

    std::string drop() {
        scales_->describe(entity(), {.weight = number(2)});
        scales_->touch(entity(), 0, scales_->find_pan("plate"));
        return "ok";
    }

    std::string moving() {
        scales_->set_moving(entity(), number(2) != 0);
        return "ok";
    }

    std::string advance() {
        const std::size_t events = scales_->advance(number(1)).size();
        const ScaleView view = scales_->view(scales_->find_scale("gauge"));
        return fmt::format("{} events, live {}, settled {}, {}, hash {:016x}", events, view.live.text,
                           view.settled.text, view.is_on ? "on" : "off", view.settled.state_hash);
    }

    std::string world() {
        world_ = std::make_unique<World>(load_room(words_[1]).value(),
                                         Seed{static_cast<std::uint64_t>(number(2))});
        return state_of(*world_);
    }

    std::string apply(const Command& command) {
        const bool is_ok = world_->apply(command).ok;
        return outcome_of(is_ok) + state_of(*world_);
    }

    std::string step() {
        std::size_t events = 0;
        for (Tick tick = 0; tick < number(1); ++tick) {
            world_->step();
            events += world_->events().size();
        }
        return fmt::format("{} events, {}", events, state_of(*world_));
    }

    std::string positions() {
        std::string all;
        for (const ActorId actor : world_->room().actors()) {
            const Place& place = world_->room().place(world_->place_of(actor));
            all += fmt::format(" {},{}", place.x, place.y);
        }
        return all.substr(1);
    }

    std::string why() {
        const Room& room = world_->room();
        const Choice choice = world_->why(room.find_actor(words_[1]));
        const Candidate& best = choice.candidates.at(0);
        return fmt::format("{} at {} scores {} for {}, of {}", room.cast().name_of(best.offer),
                           room.name_of(best.object), best.score.parts,
                           room.cast().name_of(best.gains.at(0).need), choice.candidates.size());
    }

    std::string choose() {
        const Prompt prompt = world_->prompts().at(0);
        const Command command =
            Command::choose(prompt.options.at(static_cast<std::size_t>(number(1))).event, prompt.roles[0]);
        return to_string(world_->room(), command) + ", " + apply(command);
    }

    std::string save() {
        saved_ = world_->save();
        std::uint32_t sum = 0;
        for (const std::uint8_t byte : saved_) sum = ((sum * 31) + byte) % 1'000'003;
        return fmt::format("{} bytes, sum {}", saved_.size(), sum);
    }

    std::string load() {
        const bool is_ok = world_->restore(ByteView(saved_.begin(), saved_.end() - number(1))).has_value();
        return outcome_of(is_ok) + state_of(*world_);
    }

    std::string check() {
        const CheckResult result = steelyard::check(world_->room());
        return fmt::format("{}, solved in {}, {} states", to_string(result.verdict()),
                           result.solution ? result.solution->actions() : -1, result.states);
    }

    std::string minds() {
        const auto walking_time = [](ActorId actor, Cell from, Cell to) -> std::optional<Tick> {
            if (to.x == 0) return std::nullopt;
            return Tick{actor.index()} + std::abs(to.x - from.x) + (Tick{7} * std::abs(to.y - from.y));
        };
        const Cast cast = load_cast(words_[1]).value();
        Minds minds = Minds::create(cast, {.walking_time = walking_time}).value();
        for (int x = 0; x < 3; ++x) {
            minds.place(cast.find_kind(words_[2]), {4 * x, 9 - x});
            minds.add_character(cast.find_template(words_[3]), {x, 0});
        }
        int walks = 0;
        for (Tick tick = 0; tick < number(4); ++tick) {
            for (const MindEvent& event : minds.step()) {
                if (const auto* const walk = std::get_if<WalkWanted>(&event)) {
                    walks += minds.arrive(walk->actor) ? 1 : 0;
                }
            }
        }
        return fmt::format("{} walks, hash {:016x}", walks, minds.hash());
    }

    std::string session() {
        const std::vector actors{world_->room().find_actor(words_[1]), world_->room().find_actor(words_[2])};
        std::array peers{Session::create(*world_, {.actors = actors, .self = PeerId{0}}).value(),
                         Session::create(*world_, {.actors = actors, .self = PeerId{1}}).value()};
        for (std::size_t frame = 0; std::cmp_less(frame, 2 * number(3)); ++frame) {
            const std::size_t self = frame % 2;
            const Command walk = Command::walk(frame % 6 < 3 ? Direction::east : Direction::south);
            std::ignore = peers[self].submit(walk.by(actors[self]));
            peers[self].advance();
            peers[1 - self].receive(PeerId{self}, peers[self].packet_for(PeerId{1 - self}));
        }
        return state_of(peers[1].confirmed_world());
    }

    std::string carry() {
        const ThingId thing = world_->room().find_thing(words_[1]);
        const PlaceId place = world_->room().find_place(words_[2]);
        world_->apply(Command::take(thing));
        world_->step({Command::put(thing, 1, place)});
        return fmt::format("{} lying, {}", world_->count(Spot::on(place), thing), state_of(*world_));
    }

    std::string route() {
        const int size = std::stoi(words_[1]);
        Grid grid = Grid::create(size, size, Grid::Steps::eight).value();
        grid.edit({{{std::stoi(words_[2]), std::stoi(words_[3])}, Grid::wall}});
        const Route found = RouteFinder().find(grid, {0, 0}, {size - 1, size - 1});
        std::string text;
        for (const auto [x, y] : found.corners) text += fmt::format("{},{} ", x, y);
        return fmt::format("{}costs {}", text, found.cost.parts);
    }

    std::vector<std::string> words_;
    std::vector<Item> items_;
    std::unique_ptr<Inventory> bag_;
    std::unique_ptr<ScaleSet> scales_;
    std::unique_ptr<World> world_;
    Bytes saved_;
};

}  // namespace

int main() {
    try {
        Interpreter interpreter;
        for (std::string line; std::getline(std::cin, line);) std::cout << interpreter.run(line) << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
