// utf8proc cannot be used as headers alone, and its tables would add 300 KB to the download. The code in this
// module needs only its decoder and its encoder, so the C library's stand in for those.

#include <clocale>
#include <cstddef>
#include <cwchar>

#include <utf8proc.h>

namespace {

[[maybe_unused]] const char* const utf8_locale = std::setlocale(LC_CTYPE, "C.UTF-8");

}  // namespace

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t code, utf8proc_uint8_t* bytes) {
    const auto length =
        static_cast<utf8proc_ssize_t>(std::wcrtomb(reinterpret_cast<char*>(bytes), code, nullptr));
    return length < 0 ? 0 : length;
}

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* bytes, utf8proc_ssize_t size,
                                  utf8proc_int32_t* code) {
    *code = -1;
    if (size == 0) return 0;
    std::mbstate_t state{};
    wchar_t decoded = 0;
    const auto length = static_cast<utf8proc_ssize_t>(
        std::mbrtowc(&decoded, reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size), &state));
    if (length < 0) return UTF8PROC_ERROR_INVALIDUTF8;
    *code = decoded;
    // The C library gives the null character a length of 0.
    return length == 0 ? 1 : length;
}
