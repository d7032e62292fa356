package dogwatch.app.format.song;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One {@code #NAME:field:field;} of a StepMania file, without its comments and escapes.
 *
 * @param name in upper case
 * @param closed false when the file ends inside the tag
 */
record SimfileTag(String name, List<String> fields, boolean closed) {
    /** Returns all the fields joined by colons, because authors often leave a colon in a title unescaped. */
    String value() {
        return String.join(":", fields);
    }

    /** Returns the tags one at a time, since a file can have half a million. */
    static Stream<SimfileTag> parse(String text) {
        Scanner scanner = new Scanner(text);
        return Stream.iterate(scanner.next(), Optional::isPresent, last -> scanner.next())
                .map(Optional::orElseThrow);
    }

    private static final class Scanner {
        /** The characters that StepMania's editor writes a backslash before. */
        private static final String ESCAPED = ":;#=\\";

        private final String text;
        private int position;

        Scanner(String text) {
            this.text = text;
        }

        Optional<SimfileTag> next() {
            while (hasMoreAfterComment()) {
                if (text.charAt(position++) == '#') {
                    SimfileTag tag = tag();
                    if (!tag.fields().isEmpty()) {
                        return Optional.of(tag);
                    }
                }
            }
            return Optional.empty();
        }

        /** Reads one tag, which ends at its semicolon or, failing that, at the next line that begins with a tag. */
        private SimfileTag tag() {
            List<String> parts = new ArrayList<>();
            StringBuilder part = new StringBuilder();
            boolean lineIsBlank = false;
            while (hasMoreAfterComment() && !endsTag(text.charAt(position), lineIsBlank)) {
                char next = text.charAt(position++);
                if (next == ':') {
                    parts.add(part.toString());
                    part.setLength(0);
                } else {
                    part.append(
                            next == '\\' && escapesNext() && !separatesFolders(parts) ? text.charAt(position++) : next);
                }
                lineIsBlank = isLineEnd(next) || (lineIsBlank && Character.isWhitespace(next));
            }
            parts.add(part.toString());
            return new SimfileTag(
                    parts.get(0).strip().toUpperCase(Locale.ROOT),
                    parts.subList(1, parts.size()),
                    position < text.length());
        }

        private static boolean endsTag(char next, boolean lineIsBlank) {
            return next == ';' || (next == '#' && lineIsBlank);
        }

        /**
         * Returns whether the backslash just read is an escape. After an undecodable byte, it is the second half of a
         * character in an encoding such as Shift JIS.
         */
        private boolean escapesNext() {
            return position < text.length() && text.charAt(position - 2) != SongFile.UNDECODED;
        }

        /** Returns whether the backslash just read is part of a Windows path in {@code #MUSIC}. */
        private boolean separatesFolders(List<String> parts) {
            return !parts.isEmpty()
                    && parts.get(0).strip().equalsIgnoreCase("MUSIC")
                    && ESCAPED.indexOf(text.charAt(position)) < 0;
        }

        private boolean hasMoreAfterComment() {
            if (text.startsWith("//", position)) {
                while (position < text.length() && !isLineEnd(text.charAt(position))) {
                    position++;
                }
            }
            return position < text.length();
        }

        private static boolean isLineEnd(char letter) {
            return letter == '\n' || letter == '\r';
        }
    }
}
