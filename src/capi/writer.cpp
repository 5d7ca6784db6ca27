#include "capi/writer.hpp"

namespace steelyard::capi {

const sy_task_view* ResultWriter::write(const Task& task) const {
    return out_.keep(sy_task_view{.stage = code_of(task.stage),
                                  .offer = in_cast(task.offer),
                                  .object = in_room(task.object),
                                  .other = in_room(task.other),
                                  .object_id = number_of(task.object),
                                  .other_id = number_of(task.other),
                                  .step = task.step,
                                  .chosen_at = task.chosen_at,
                                  .is_ordered = flag_of(task.is_ordered)});
}

sy_candidate ResultWriter::candidate(const Candidate& candidate) const {
    static_assert(SY_STANDING_RESERVED == code_of(Candidate::Standing::reserved));
    const auto gain_of = [&](const Candidate::Gain& gain) {
        return sy_gain{.need = in_cast(gain.need),
                       .level = gain.level.parts,
                       .change = gain.change.parts,
                       .relief = gain.relief.parts,
                       .weight = gain.weight.parts};
    };
    const auto consideration_of = [&](const Candidate::Consideration& one) {
        return sy_consideration{
            .name = out_.text(one.name), .value = one.value.parts, .factor = one.factor.parts};
    };
    const auto motive_of = [&](const Candidate::Motive& one) {
        return sy_motive{.name = out_.text(one.name), .reason = out_.text(one.reason), .points = one.points};
    };
    return {.standing = code_of(candidate.standing),
            .offer = in_cast(candidate.offer),
            .object = in_room(candidate.object),
            .other = in_room(candidate.other),
            .object_id = number_of(candidate.object),
            .other_id = number_of(candidate.other),
            .score = candidate.is_ruled_out() ? SY_NONE : candidate.score.parts,
            .chance = candidate.chance.parts,
            .gain = candidate.gain.parts,
            .nearness = candidate.nearness.parts,
            .considered = candidate.considered.parts,
            .freshness = candidate.freshness.parts,
            .trust = candidate.trust.parts,
            .foreseen = candidate.foreseen ? candidate.foreseen->parts : SY_NONE,
            .walking = candidate.walking,
            .queueing = candidate.queueing,
            .gains = out_.list(candidate.gains, gain_of),
            .considerations = out_.list(candidate.considerations, consideration_of),
            .influences = out_.list(candidate.influences, motive_of),
            .desires = out_.list(candidate.desires, motive_of),
            .answer = out_.list(candidate.answer, motive_of),
            .is_urgent = flag_of(candidate.is_urgent),
            .priority = candidate.priority.parts};
}

const sy_choice* ResultWriter::write(const Choice& choice) const {
    return out_.keep(sy_choice{
        .tick = choice.tick,
        .candidates = out_.list(choice.candidates, [&](const Candidate& one) { return candidate(one); }),
        .spread = choice.spread.parts,
        .bar = choice.bar ? choice.bar->parts : SY_NONE});
}

sy_recollection_list ResultWriter::write(const std::vector<Recollection>& memories) const {
    return out_.list(memories, [&](const Recollection& memory) {
        return sy_recollection{.memory = in_cast(memory.memory),
                               .about = in_room(memory.about),
                               .source = in_room(memory.source),
                               .about_id = number_of(memory.about),
                               .source_id = number_of(memory.source),
                               .tick = memory.tick,
                               .recency = memory.recency,
                               .importance = memory.importance,
                               .relevance = memory.relevance,
                               .text = out_.text(memory.text)};
    });
}

sy_system_work_list ResultWriter::write(const std::vector<SystemWork>& systems) const {
    return out_.list(systems, [&](const SystemWork& line) {
        return sy_system_work{.system = out_.text(line.system),
                              .latest = line.latest,
                              .peak = line.peak,
                              .total = line.total,
                              .waiting = line.waiting};
    });
}

sy_difference_list ResultWriter::write(const std::vector<Difference>& differences) const {
    return out_.list(differences, [&](const Difference& one) {
        return sy_difference{.field = out_.text(one.field),
                             .entity = out_.text(one.entity),
                             .item = out_.text_or_null(one.item),
                             .ours = out_.text(one.ours),
                             .theirs = out_.text(one.theirs)};
    });
}

const sy_divergence* ResultWriter::write(const Divergence& divergence) const {
    return out_.keep(sy_divergence{.tick = divergence.tick,
                                   .compared_at = divergence.compared_at,
                                   .differences = write(divergence.differences),
                                   .is_from_earlier_version = flag_of(divergence.is_from_earlier_version)});
}

const sy_session_ending* ResultWriter::write(const SessionEnding& ending) const {
    return out_.keep(sy_session_ending{.cause = code_of(ending.cause),
                                       .peer = number_of(ending.peer),
                                       .tick = ending.tick,
                                       .differences = write(ending.differences),
                                       .text = out_.text(ending.text())});
}

const sy_account* ResultWriter::write(const Account& account) const {
    const auto role_of = [&](const auto& role) {
        return sy_role{.name = out_.text(role.first), .actor = in_room(role.second)};
    };
    const auto term_of = [&](const auto& term) {
        return sy_term_value{.term = out_.text(term.first), .value = term.second};
    };
    const auto condition_of = [&](const Account::Condition& condition) {
        return sy_condition{.expression = out_.text(condition.expression),
                            .holds = flag_of(condition.holds),
                            .values = out_.list(condition.values, term_of)};
    };
    const auto verdict_of = [&](const Account::Verdict& verdict) {
        return sy_event_verdict{.standing = code_of(verdict.standing),
                                .name = in_room(verdict.event),
                                .weight = verdict.weight,
                                .roles = out_.list(verdict.roles, role_of),
                                .conditions = out_.list(verdict.conditions, condition_of)};
    };
    const auto link_of = [&](const Account::Link& link) {
        return sy_link{.is_hook = flag_of(!link.event),
                       .name = link.event ? in_room(link.event) : in_room(link.hook),
                       .tick = link.tick};
    };
    return out_.keep(sy_account{.tick = account.tick.value_or(SY_NONE),
                                .due = account.due.value_or(SY_NONE),
                                .roles = out_.list(account.roles, role_of),
                                .chain = out_.list(account.chain, link_of),
                                .verdicts = out_.list(account.verdicts, verdict_of),
                                .is_chain_cut = flag_of(account.is_chain_cut)});
}

sy_meter_list ResultWriter::write(const std::vector<Meter>& meters) const {
    return out_.list(meters, [&](const Meter& meter) {
        return sy_meter{.name = in_room(meter.var),
                        .value = meter.value,
                        .min = meter.min,
                        .max = meter.max,
                        .ending = out_.text_or_null(meter.ending)};
    });
}

const sy_readout* ResultWriter::write(const Readout& readout) const {
    return out_.keep(sy_readout{.is_on = flag_of(readout.is_on),
                                .left = readout.load.left,
                                .right = readout.load.right,
                                .text = out_.text(readout.text),
                                .state_hash = readout.state_hash,
                                .zone = code_of(readout.zone),
                                .level = readout.level.parts,
                                .tilt = readout.tilt.parts});
}

sy_prompt_list ResultWriter::prompts(const std::vector<Prompt>& prompts, ActorId player) const {
    return out_.list(prompts, [&](const Prompt& prompt) {
        const auto option_of = [&](const Prompt::Option& option) {
            const Command command = Command::choose(option.event, prompt.roles[0]).by(player);
            return sy_prompt_option{.command = out_.text(to_string(*room_, command)),
                                    .label = out_.text(option.label),
                                    .is_open = flag_of(option.is_open)};
        };
        return sy_prompt{.name = in_room(prompt.event),
                         .text = out_.text(prompt.text),
                         .deadline = prompt.deadline.value_or(SY_NONE),
                         .options = out_.list(prompt.options, option_of)};
    });
}

sy_text_list ResultWriter::write(std::span<const Command> commands) const {
    return out_.list(commands, [&](const Command& command) { return to_string(*room_, command); });
}

sy_capacity_part_list list_of(Results& out, const std::vector<CapacityPart>& parts) {
    static_assert(SY_CAPACITY_SOURCE_MODIFIER == code_of(CapacityPart::Source::modifier));
    return out.list(parts, [&](const CapacityPart& part) {
        return sy_capacity_part{
            .source = code_of(part.source), .name = out.text_or_null(part.name), .amount = part.amount};
    });
}

}  // namespace steelyard::capi
