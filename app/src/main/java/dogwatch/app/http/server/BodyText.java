package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import dogwatch.app.format.ErrorText;
import dogwatch.app.http.wire.ApiError;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jetty.http.HttpField;
import org.jspecify.annotations.Nullable;

/** Decodes a request's body, and refuses bytes that are not valid in its charset. */
final class BodyText {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private BodyText() {}

    static String decode(byte[] bytes, @Nullable String contentType) {
        Map<String, String> parameters = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        HttpField.getValueParameters(requireNonNullElse(contentType, ""), parameters);
        String declared = parameters.get("charset");
        Charset charset = declared == null ? jsonCharset(bytes) : named(declared);
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            String text = charset.newDecoder().decode(input).toString();
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            // The decoder stops at the first bad byte. The added character makes an empty last line count.
            long line = (new String(bytes, 0, input.position(), charset) + "?")
                    .lines()
                    .count();
            throw ApiError.bad(ErrorText.say("body_text.does_not_decode", line, charset.name()));
        }
    }

    private static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw ApiError.bad(ErrorText.say("body_text.unknown_charset", name));
        }
    }

    /**
     * Detects UTF-8, UTF-16 or UTF-32 from the first bytes, using Jackson. Jackson is not used to decode them, because
     * it replaces bad UTF-16 without an error.
     */
    private static Charset jsonCharset(byte[] bytes) {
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
        } catch (IOException e) {
            throw ApiError.bad(ErrorText.say("body_text.does_not_decode", 1, StandardCharsets.UTF_8.name()));
        }
    }
}
