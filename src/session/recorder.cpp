#include "session/tape.hpp"
#include "steelyard/session/replay.hpp"

namespace steelyard {

Recorder::Recorder(const World& world, const RecordingOptions& options)
    : tape_(std::make_unique<Tape>(world, options)) {}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

// clang-format off
Outcome Recorder::apply(World& world, const Command& command) { return tape_->apply(world, command); }
std::span<const Outcome> Recorder::step(World& world, std::span<const Command> commands) { return tape_->step(world, commands); }
Outcome Recorder::edit(World& world, const Command& command) { return tape_->edit(world, command); }
bool Recorder::follows(const World& world) const { return tape_->follows(world); }
Bytes Recorder::finish(const World& world) const { return tape_->finish(world); }
// clang-format on

}  // namespace steelyard
