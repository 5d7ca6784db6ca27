#pragma once

#include <array>
#include <functional>
#include <memory_resource>
#include <vector>

#include "check/model/model.hpp"

namespace steelyard::search {

/// There are too many arrangements or contexts for a sweep.
struct TooWide : std::exception {};

/// Gives every way that a room's things can lie a bit of its own, with no hashing. Each thing is a digit. The
/// first few pick the bit within a word and the rest pick the word, so that one move of one thing, made in 64
/// arrangements at once, is a mask and a shift.
class Arrangements {
public:
    struct Bit {
        std::size_t word = 0;
        std::uint32_t index = 0;
    };

    /// Sorts arrangements by a sum over their things. Words whose own digits have one sum are of one row.
    struct Classes {
        std::pmr::vector<std::uint32_t> row_of_word;
        /// For each row, 64 apart, the class of each bit.
        std::pmr::vector<std::uint32_t> class_of_bit;
        /// One of each class.
        std::pmr::vector<Bit> examples;

        [[nodiscard]] std::size_t rows() const { return class_of_bit.size() / word_bits; }
    };

    /// The room must be in areas, with one of each thing and none merged. Throws `TooWide` past so many
    /// words.
    Arrangements(const Model& model, std::size_t most_words, std::pmr::memory_resource* memory);

    [[nodiscard]] std::size_t words() const { return words_; }
    /// How many bits of each word are used.
    [[nodiscard]] std::uint32_t width() const { return width_; }
    [[nodiscard]] Bit bit_of(ConstBits key) const;
    /// Flips the things' fields of a key: from nowhere to that arrangement, or back.
    void flip(Bit bit, Bits key) const;
    [[nodiscard]] Classes classes_by(const std::function<Word(ThingId, Slot)>& term) const;

    /// Calls `visit(mask, target, shift)` for each take, put and push in an area. It can be made from the
    /// bits of `word` that are in the mask, and leads to the word `target`, with each bit rotated left by so
    /// much.
    void for_each_move(PlaceId area, std::size_t word, const auto& visit) const {
        const Word* const takeable = &takeable_[loads_.row_of_word[word] * digits_.size()];
        auto rest = static_cast<std::uint32_t>(word);
        for (std::size_t thing = 0; thing < digits_.size(); ++thing) {
            const Digit& digit = digits_[thing];
            const auto visit_from = [&](std::size_t value, Word where) {
                for (const Step& step : digit.steps[value]) {
                    if (step.area != area) continue;
                    visit(step.is_take ? where & takeable[thing] : where, word + step.words, step.bits);
                }
            };
            if (digit.bits_with.empty()) {
                visit_from(rest % digit.radix, ~Word{0});
                rest /= digit.radix;
            }
            for (std::size_t value = 0; value < digit.bits_with.size(); ++value) {
                visit_from(value, digit.bits_with[value]);
            }
        }
    }

private:
    struct Step {
        PlaceId area;
        bool is_take;
        int bits;
        std::size_t words;  ///< It wraps round, to go back.
    };

    struct Digit {
        ThingClassId kind;
        ThingId thing;
        std::vector<Slot> slots;
        std::uint32_t radix = 0;
        std::size_t stride = 0;
        /// For each value, the bits that have it. This is empty for a digit that picks the word.
        std::vector<Word> bits_with{};
        /// The steps from each value.
        std::vector<std::vector<Step>> steps{};

        [[nodiscard]] Slot slot_in(Bit bit) const {
            return slots[(bits_with.empty() ? bit.word : bit.index) / stride % radix];
        }
    };

    void add_digit(ThingClassId kind, std::size_t most_words);
    void list_steps(Digit& digit) const;
    void find_what_can_be_taken();

    const Model& model_;
    std::pmr::memory_resource* memory_;
    std::vector<Digit> digits_;
    std::size_t words_ = 1;
    std::uint32_t width_ = 1;
    Classes loads_;
    /// For each row of `loads_` and each digit, the bits in which the player has room for that thing.
    std::pmr::vector<Word> takeable_;
};

}  // namespace steelyard::search
