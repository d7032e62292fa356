package dogwatch.app.format;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongFunction;

/** Reads and writes the files that people edit. They are Unicode, and a file in any other encoding is refused. */
public final class TextFiles {
    public static final int MEGABYTE = 1 << 20;

    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    public static String read(Path file, int mostMegabytes) {
        return text(bytes(file, mostMegabytes), file.toString());
    }

    /** Decodes a file's bytes. The source is its name in error messages. */
    public static String text(byte[] bytes, String source) {
        Charset charset = charsetOf(bytes);
        return decode(
                bytes,
                charset,
                line -> new UserError(ErrorText.say("text_files.not_unicode", source, line, charset.name())));
    }

    public static byte[] bytes(Path file, int mostMegabytes) {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size, so the limit holds while reading too.
            requireWithin(Files.size(file), file.toString(), mostMegabytes);
            return bytes(in, file.toString(), mostMegabytes);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("scenario.cannot_read", file, UserError.reason(e)), e);
        }
    }

    /** Reads a stream, and refuses it as soon as it passes the limit. */
    public static byte[] bytes(InputStream in, String source, int mostMegabytes) throws IOException {
        byte[] bytes = in.readNBytes(mostMegabytes * MEGABYTE + 1);
        requireWithin(bytes.length, source, mostMegabytes);
        return bytes;
    }

    /** Refuses a file of so many bytes, if that is over the limit. */
    public static void requireWithin(long bytes, String source, int mostMegabytes) {
        if (bytes > (long) mostMegabytes * MEGABYTE) {
            throw new UserError(ErrorText.say("text_files.file_larger_than", source, mostMegabytes));
        }
    }

    public static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("text_files.cannot_write", file, UserError.reason(e)), e);
        }
    }

    /** Whether the error is about a file's encoding, so that saving the file as UTF-8 would fix it. */
    public static boolean isEncodingError(UserError error) {
        return error.getCause() instanceof CharacterCodingException;
    }

    /**
     * Detects the Unicode encoding of the bytes with Jackson. Its parser is not used to decode them, because it lets
     * some malformed bytes through.
     */
    public static Charset charsetOf(byte[] bytes) {
        try (IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false)) {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (IOException notText) {
            return StandardCharsets.UTF_8;
        }
    }

    /**
     * Decodes strictly, and drops a byte-order mark.
     *
     * @param refusal makes the error for a bad byte, from the number of its line
     */
    public static String decode(byte[] bytes, Charset charset, LongFunction<RuntimeException> refusal) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            String text = charset.newDecoder().decode(input).toString();
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            // The decoder stops at the first bad byte, and the "?" stands for that byte on its line.
            RuntimeException error = refusal.apply((new String(bytes, 0, input.position(), charset) + "?")
                    .lines()
                    .count());
            error.initCause(e);
            throw error;
        }
    }
}
