#include "rules/lexer.hpp"

#include <algorithm>
#include <array>

namespace steelyard {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

bool continues_name(char c) {
    return is_letter(c) || is_digit(c);
}

bool is_beyond_ascii(char c) {
    return static_cast<std::uint8_t>(c) > INT8_MAX;
}

}  // namespace

bool is_word_of_the_language(std::string_view name) {
    constexpr std::array<std::string_view, 7> words{"and", "or", "not", "true", "false", "min", "max"};
    return std::ranges::find(words, name) != words.end();
}

bool is_name(std::string_view text) {
    return !text.empty() && is_letter(text.front()) && std::ranges::all_of(text, continues_name);
}

bool is_dotted_name(std::string_view text) {
    for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.')) {
        if (!is_name(text.substr(0, dot))) return false;
        text.remove_prefix(dot + 1);
    }
    return is_name(text);
}

Token Lexer::next() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    if (at_ == text_.size()) return {Token::Kind::end, {{}, at_}};
    const char first = text_[at_];
    if (is_letter(first)) return take(Token::Kind::name, continues_name);
    if (is_digit(first)) {
        return take(Token::Kind::number, [](char c) { return continues_name(c) || c == '.'; });
    }
    if (is_beyond_ascii(first)) return take(Token::Kind::symbol, is_beyond_ascii);
    switch (first) {
        case '"':
        case '\'': return take_quoted();
        case '=': return take(Token::Kind::symbol, [](char c) { return c == '=' || c == '<' || c == '>'; });
        case '!':
        case '<':
        case '>': return take(Token::Kind::symbol, [](char c) { return c == '='; });
        case '&':
        case '|': return take(Token::Kind::symbol, [](char c) { return c == '&' || c == '|'; });
        default: return take(Token::Kind::symbol, [](char) { return false; });
    }
}

Token Lexer::take(Token::Kind kind, bool (*continues)(char)) {
    const std::size_t start = at_++;
    while (at_ < text_.size() && continues(text_[at_])) ++at_;
    return {kind, {text_.substr(start, at_ - start), start}};
}

Token Lexer::take_quoted() {
    const std::size_t open = at_;
    const std::size_t close = text_.find(text_[open], open + 1);
    if (close == std::string_view::npos) return take(Token::Kind::unclosed_quote, [](char) { return true; });
    at_ = close + 1;
    return {Token::Kind::quoted, {text_.substr(open + 1, close - open - 1), open + 1}};
}

}  // namespace steelyard
