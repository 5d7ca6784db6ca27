// Box2D crates drop and bounce onto a pan that wants exactly 8. Give the settle time in milliseconds to see
// why there is one: with 250 the door opens once, and with 0 it flickers.

#include <charconv>
#include <iostream>
#include <string_view>

#include <box2d/box2d.h>
#include <steelyard/scales/scale_set.hpp>

namespace {

using namespace steelyard;

constexpr Millis step = 16;
/// Bodies hold their entity's number. This one is the pan's.
constexpr EntityId the_pan = 0;

EntityId entity_of(b2Body& body) {
    return body.GetUserData().pointer;
}

/// All that joins the two libraries: contacts as they begin and end, and motion after each step.
class Reporter final : public b2ContactListener {
public:
    explicit Reporter(ScaleSet& scales) : scales_(scales), pan_(scales.find_pan("pan")) {}

    void BeginContact(b2Contact* contact) override {
        b2WorldManifold manifold{};
        contact->GetWorldManifold(&manifold);
        // The normal points from A to B. Crates that only touch side by side do not rest on each other.
        if (manifold.normal.y > 0.5F) begin(*contact->GetFixtureB(), *contact->GetFixtureA());
        if (manifold.normal.y < -0.5F) begin(*contact->GetFixtureA(), *contact->GetFixtureB());
    }

    /// Ending a contact that never began does no harm, so there is no need to remember which was on top.
    void EndContact(b2Contact* contact) override {
        end(*contact->GetFixtureA(), *contact->GetFixtureB());
        end(*contact->GetFixtureB(), *contact->GetFixtureA());
    }

    void report_motion(b2World& physics) {
        for (b2Body* body = physics.GetBodyList(); body != nullptr; body = body->GetNext()) {
            scales_.set_moving(entity_of(*body), body->GetLinearVelocity().Length() > 0.05F);
        }
    }

private:
    void begin(b2Fixture& upper, b2Fixture& lower) {
        const EntityId above = entity_of(*upper.GetBody());
        const EntityId below = entity_of(*lower.GetBody());
        below == the_pan ? scales_.touch(above, 0, pan_) : scales_.rest_on(above, 0, below);
    }

    void end(b2Fixture& upper, b2Fixture& lower) {
        const EntityId above = entity_of(*upper.GetBody());
        const EntityId below = entity_of(*lower.GetBody());
        below == the_pan ? scales_.leave(above, 0, pan_) : scales_.lift_off(above, 0, below);
    }

    ScaleSet& scales_;
    PanId pan_;
};

void add_box(b2World& physics, EntityId entity, b2Vec2 position, float half_width) {
    b2BodyDef body;
    body.type = entity == the_pan ? b2_staticBody : b2_dynamicBody;
    body.position = position;
    body.userData.pointer = static_cast<std::uintptr_t>(entity);
    b2PolygonShape shape;
    shape.SetAsBox(half_width, 0.5F);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.restitution = 0.55F;
    physics.CreateBody(&body)->CreateFixture(&fixture);
}

void run(ScaleSet& scales) {
    b2World physics({0, -10});
    Reporter reporter(scales);
    physics.SetContactListener(&reporter);
    add_box(physics, the_pan, {0, 0}, 5);
    // The crates have the same mass. What they weigh in the puzzle is data. The last lands on the first.
    const auto drop = [&](EntityId crate, Weight weight, b2Vec2 from) {
        scales.describe(crate, {weight});
        add_box(physics, crate, from, 0.5F);
    };
    drop(1, 3, {-1.5F, 2});
    drop(2, 4, {1.5F, 3});

    int changes = 0;
    for (Millis now = 0; now < 8000; now += step) {
        if (now == 200 * step) drop(3, 1, {-1.5F, 6});
        physics.Step(static_cast<float>(step) / 1000, 8, 3);
        reporter.report_motion(physics);
        for (const ScaleEvent& event : scales.advance(step)) {
            if (const auto* read = std::get_if<ScaleRead>(&event)) {
                std::cout << now << " ms: " << scales.view(read->scale).settled.text << '\n';
            } else if (const auto* door = std::get_if<SignalChanged>(&event)) {
                std::cout << now << " ms: the door " << (door->value != 0 ? "opens" : "closes") << '\n';
                ++changes;
            }
        }
    }
    std::cout << "changes of the door: " << changes << "; it ends "
              << (scales.value(scales.find_signal("door")) != 0 ? "open" : "closed") << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view given = argc > 1 ? argv[1] : "250";
    const char* const first = given.data();
    Millis settle_time = -1;
    std::from_chars(first, first + given.size(), settle_time);
    auto scales = ScaleSet::create(
        {.pans = {{"pan"}},
         .scales =
             {{.name = "gauge", .rule = ScaleRule::equals(8), .pan = "pan", .settle_time = settle_time}},
         .signals = {{"door", "gauge"}}});
    if (!scales) {
        std::cerr << "usage: steelyard_physics_scale [SETTLE_MILLISECONDS]\n";
        return 2;
    }
    run(*scales);
}
