#pragma once

#include <compare>
#include <cstddef>
#include <exception>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::content {

/// Both from 1. Columns count code points.
struct TextPosition {
    std::size_t line = 1;
    std::size_t column = 1;
    /// From `ErrorLog::file_number`, for a table that was copied out of another file. 0 is the file being
    /// read.
    std::size_t file = 0;

    friend constexpr auto operator<=>(TextPosition, TextPosition) = default;
};

/// The errors of one room. A reader reports each and carries on, so that one run shows them all.
class ErrorLog {
public:
    /// An empty message stands for an error that only follows from one already reported, and is dropped.
    void report(TextPosition position, std::string message);
    /// Reports an error past which there is no sense in reading, and leaves the reader.
    [[noreturn]] void stop(TextPosition position, std::string message);
    [[nodiscard]] bool has_errors() const { return !errors_.empty() || !passed_on_.empty(); }
    /// Leaves the reader if anything has been reported.
    void stop_if_any() const;
    /// For the errors of another file, which this one refers to. They come first.
    void pass_on(const Diagnostics& errors) {
        passed_on_.insert(passed_on_.end(), errors.begin(), errors.end());
    }

    /// Notes a key that is not read and is no error either, in a table that another program has keys in.
    void pass_over(TextPosition position, const std::string& key) { passed_over_.emplace(position, key); }
    [[nodiscard]] const auto& passed_over() const { return passed_over_; }
    /// Says that a key there is the other program's if it is unknown, however like a known one it looks.
    void declare_foreign(TextPosition position) { foreign_.insert(position); }
    [[nodiscard]] bool is_foreign(TextPosition position) const { return foreign_.contains(position); }

    /// Numbers another file that is part of the same room.
    [[nodiscard]] std::size_t file_number(std::string file) {
        const auto known =
            static_cast<std::size_t>(std::find(files_.begin() + 1, files_.end(), file) - files_.begin());
        if (known == files_.size()) files_.push_back(std::move(file));
        return known;
    }
    /// Runs a reader of another file that is part of the same room. Its errors come after this file's.
    template <class Reader>
    void within(std::string file, const Reader& read) {
        const std::size_t outer = std::exchange(current_, file_number(std::move(file)));
        read();
        current_ = outer;
    }

    [[nodiscard]] Origin origin_at(TextPosition position) const {
        return {files_[file_of(position)], position.line, position.column};
    }

    /// Runs a reader, which takes the log and returns a definition, and makes a room of that if it is sound.
    template <class Reader>
    [[nodiscard]] static Result<Room, Diagnostics> build(std::string file, const Reader& read) {
        return run<RoomContent>(std::move(file), read).map(RoomData::make);
    }

    /// Runs a reader, which takes the log, and gives what it returns unless it reports anything.
    template <class T, class Reader>
    [[nodiscard]] static Result<T, Diagnostics> run(std::string file, const Reader& read) {
        ErrorLog log(std::move(file));
        try {
            T definition = read(log);
            log.stop_if_any();
            return definition;
        } catch (const Stopped&) {
            return failure(log.sorted());
        }
    }

    /// Runs a reader whose errors are of no interest. False if it was stopped.
    template <class Reader>
    static bool attempt(const Reader& read) {
        ErrorLog log("");
        try {
            read(log);
            return true;
        } catch (const Stopped&) {
            return false;
        }
    }

private:
    struct Stopped : std::exception {};

    explicit ErrorLog(std::string file) : files_{std::move(file)} {}
    [[nodiscard]] Diagnostics sorted() const;
    [[nodiscard]] std::size_t file_of(TextPosition position) const {
        return position.file != 0 ? position.file : current_;
    }

    std::vector<std::string> files_;
    std::size_t current_ = 0;
    Diagnostics passed_on_;
    std::set<std::pair<TextPosition, std::string>> passed_over_;
    std::set<TextPosition> foreign_;
    std::multimap<std::pair<std::size_t, TextPosition>, std::string> errors_;
};

}  // namespace steelyard::content
