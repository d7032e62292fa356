package dogwatch.app.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or a Windows code page. */
public final class TextFiles {
    public static final int MEGABYTE = 1 << 20;

    public static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final byte[] BIG_ENDIAN_MARK = BYTE_ORDER_MARK.getBytes(StandardCharsets.UTF_16BE);
    private static final byte[] LITTLE_ENDIAN_MARK = BYTE_ORDER_MARK.getBytes(StandardCharsets.UTF_16LE);

    private TextFiles() {}

    public static String read(Path file, int mostMegabytes) {
        return decode(bytes(file, mostMegabytes));
    }

    public static byte[] bytes(Path file, int mostMegabytes) {
        int limit = mostMegabytes * MEGABYTE;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new UserError(Errors.say("text_files.file_larger_than", file, mostMegabytes));
            }
            return bytes;
        } catch (IOException e) {
            throw new UserError(Errors.say("scenario.cannot_read", file, UserError.reason(e)), e);
        }
    }

    public static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UserError(Errors.say("text_files.cannot_write", file, UserError.reason(e)), e);
        }
    }

    public static String decode(byte[] bytes) {
        String text = withCharset(bytes);
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    private static String withCharset(byte[] bytes) {
        if (bytes.length >= 2) {
            // With no mark, UTF-16 gives itself away by the zero half of the first character.
            byte[] start = Arrays.copyOf(bytes, 2);
            if (Arrays.equals(start, BIG_ENDIAN_MARK) || start[0] == 0) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
            if (Arrays.equals(start, LITTLE_ENDIAN_MARK) || start[1] == 0) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
