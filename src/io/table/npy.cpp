// NumPy's .npy: a magic string, a version, a header that is a Python dictionary, and the array's
// bytes. Source: the documentation of numpy.lib.format.
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/tokens.hpp"
#include "io/limits.hpp"
#include "io/table/table.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace myriad::io {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";
constexpr std::size_t most_npy_header_bytes = 1U << 20U;

using Shape = std::vector<std::size_t>;

/// A plain array has one of these, without a name. A structured array has one for each field.
struct NpyField {
    std::string name;
    std::string type;  // such as "<f4"
    Shape shape;
};

class NpyReader {
public:
    NpyReader(std::string bytes, std::string name) : name_{std::move(name)} {
        table_.bytes = std::move(bytes);
    }

    Table read() && {
        read_header();
        if (shape_.empty() || fields_.empty()) {
            fail("it holds no rows; save an array of at least one dimension");
        }
        table_.rows = shape_.front();
        const Shape of_row{shape_.begin() + 1, shape_.end()};
        if (table_.has_names && !of_row.empty()) {
            fail("a structured array must have one dimension; save array.ravel()");
        }
        for (const NpyField& field : fields_) {
            add_columns(field, table_.has_names ? field.shape : of_row);
        }
        if (row_bytes_ == 0 || table_.rows > (table_.bytes.size() - data_) / row_bytes_) {
            fail(fmt::format("it is cut short: its header promises {} rows of {} bytes",
                             format_count(table_.rows), row_bytes_));
        }
        for (Column& column : table_.columns) {
            column.stride = column.stride == 0 ? row_bytes_ : column.stride;
        }
        return std::move(table_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError{"{}: {}", name_, cause};
    }

    bool take(std::string_view text) {
        const bool is_next = next_ < tokens_.size() && tokens_[next_].text == text;
        next_ += is_next ? 1 : 0;
        return is_next;
    }

    void expect(bool holds) const {
        if (!holds) {
            fail("its header can't be read; save it with numpy.save(), without nested fields");
        }
    }

    std::string_view take_any(Token::Kind kind) {
        expect(next_ < tokens_.size() && tokens_[next_].kind == kind);
        return tokens_[next_++].text;
    }

    std::string take_string() {
        const std::string_view quoted = take_any(Token::Kind::string);
        expect(quoted.size() >= 2);
        return std::string{quoted.substr(1, quoted.size() - 2)};
    }

    Shape take_shape() {
        Shape shape;
        expect(take("("));
        while (!take(")")) {
            const std::optional<double> length = parse_number(take_any(Token::Kind::number));
            expect(length && *length < 1e12 && std::trunc(*length) == *length && shape.size() < 32);
            shape.push_back(static_cast<std::size_t>(*length));
            take(",");
        }
        return shape;
    }

    void take_fields() {
        table_.has_names = take("[");
        if (!table_.has_names) {
            fields_ = {{.type = take_string()}};
            return;
        }
        fields_.clear();
        while (!take("]")) {
            expect(take("("));
            NpyField& field = fields_.emplace_back(NpyField{.name = take_string()});
            expect(take(","));
            field.type = take_string();
            field.shape = take(",") ? take_shape() : Shape{};
            expect(take(")"));
            take(",");
        }
    }

    void read_header() {
        const std::string_view bytes = table_.bytes;
        if (!bytes.starts_with(npy_magic) || bytes.size() < 12) {
            fail(bytes.starts_with("PK") ? "it is an archive; save one array with numpy.save()"
                                         : "it is no NumPy array; save one with numpy.save()");
        }
        if (bytes[6] < 1 || bytes[6] > 3) {
            fail("Myriad reads versions 1 to 3 of the .npy format, and this is another");
        }
        const Column length{.type = {NumberType::Kind::whole, bytes[6] == 1 ? 2U : 4U},
                            .offset = 8};
        const std::size_t start = length.offset + length.type.bytes;
        data_ = start + static_cast<std::size_t>(table_.at(0, length));
        expect(data_ <= std::min(bytes.size(), most_npy_header_bytes));
        tokens_ = code_tokens_of(bytes.substr(start, data_ - start), Syntax::toml);
        expect(take("{"));
        while (!take("}")) {
            const std::string key = take_string();
            expect(take(":"));
            if (key == "descr") {
                take_fields();
            } else if (key == "shape") {
                shape_ = take_shape();
            } else {
                by_columns_ = take("True");
                expect(key == "fortran_order" && (by_columns_ || take("False")));
            }
            take(",");
        }
    }

    /// Text, dates and complex numbers get a fault, so that the fields beside them can be read.
    [[nodiscard]] Column column_of(const NpyField& field) const {
        using enum NumberType::Kind;
        expect(field.type.size() >= 2);
        const char kind = field.type[1];
        const std::string_view digits = split(std::string_view{field.type}.substr(2), '[').front();
        const double size = parse_number(digits).value_or(-1);
        if (kind == 'O' || size < 0 || size > 1e6) {
            fail(fmt::format("it has the type {}; save numbers, as array.astype('f4') gives",
                             in_quotes(field.type)));
        }
        const std::size_t bytes = static_cast<std::size_t>(size) * (kind == 'U' ? 4 : 1);
        Column column{.type = {kind == 'i' ? integer : whole, bytes, field.type[0] == '>'}};
        column.type.kind = kind == 'f' ? real : column.type.kind;
        if (std::string_view{"fiub"}.find(kind) == std::string_view::npos ||
            !std::has_single_bit(bytes) || bytes > 8 || (kind == 'f' && bytes == 1)) {
            column.fault = fmt::format("has the type {}", in_quotes(field.type));
        }
        return column;
    }

    void add_columns(const NpyField& field, const Shape& shape) {
        std::size_t count = 1;
        for (const std::size_t length : shape) {
            count = std::min(count * length, max_csv_columns + 1);
        }
        if (table_.columns.size() + count > max_csv_columns) {
            fail(fmt::format("a row has over {} numbers; if rows and columns are the wrong way "
                             "round, save array.T",
                             format_count(max_csv_columns)));
        }
        Column column = column_of(field);
        const std::size_t bytes = column.type.bytes;
        const bool is_padding = table_.has_names && field.name.empty();
        for (std::size_t i = 0; i < count && !is_padding; ++i) {
            column.name = shape.empty() ? field.name : fmt::format("{}_{}", field.name, i);
            column.name = table_.has_names ? column.name : std::to_string(i);
            column.offset = data_ + row_bytes_ + (i * bytes);
            if (by_columns_ && !table_.has_names) {
                column.offset = data_ + (reversed(i, shape) * table_.rows * bytes);
                column.stride = bytes;
            }
            table_.columns.push_back(column);
        }
        row_bytes_ += count * bytes;
    }

    /// Turns an index in C's order, where the last axis changes fastest, into one in Fortran's.
    static std::size_t reversed(std::size_t index, const Shape& shape) {
        std::size_t result = 0;
        for (std::size_t axis = shape.size(); axis-- > 0; index /= shape[axis]) {
            result = (result * shape[axis]) + (index % shape[axis]);
        }
        return result;
    }

    std::string name_;
    Table table_;
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    std::vector<NpyField> fields_;
    Shape shape_;
    bool by_columns_ = false;
    std::size_t data_ = 0;  // where the array starts in the file
    std::size_t row_bytes_ = 0;
};

}  // namespace

Table parse_npy(std::string bytes, const std::string& name) {
    return NpyReader{std::move(bytes), name}.read();
}

}  // namespace myriad::io
