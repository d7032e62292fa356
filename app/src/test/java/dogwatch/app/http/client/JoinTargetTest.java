package dogwatch.app.http.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.UserError;
import dogwatch.app.http.wire.JoinCode;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinTargetTest {
    @Property(seed = "1")
    void aCodeReadsBackHoweverItIsTyped(
            @ForAll @IntRange(max = 65_535) int tail,
            @ForAll @IntRange(max = 65_535) int port,
            @ForAll @IntRange(max = 1_048_575) int secret,
            @ForAll boolean usual) {
        JoinCode code = new JoinCode(tail, usual ? JoinCode.USUAL_PORT + port % JoinCode.USUAL_PORTS : port, secret);
        String sloppy = " "
                + code.text()
                        .toLowerCase(Locale.ROOT)
                        .replace('0', 'o')
                        .replace('1', 'l')
                        .replace("-", " \u2013 ") + "\n";
        assertThat(JoinCode.parse(sloppy)).contains(code);
        assertThat(code.text().length()).isLessThanOrEqualTo(usual ? 9 : 14);
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1, http://127.0.0.1:7470",
        "' localhost:99 ', http://localhost:99",
        "HTTP://127.0.0.1:8000/api/ship, http://127.0.0.1:8000",
        "'[::1]:7471', 'http://[::1]:7471'",
        "starship, http://starship:7470",
        "000H-ABCD, http://127.0.0.1:7471"
    })
    void anAddressOrACodeLeadsToItsShip(String typed, String url) {
        assertThat(JoinTarget.of(typed, "").addresses()).first().hasToString(url);
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', join code",
        "'', ABC, eight letters",
        "'a b c', '', neither",
        "'localhost:70000', '', neither",
        "https://localhost, '', neither"
    })
    void whatIsNeitherIsRefused(String address, String code, String message) {
        assertThatThrownBy(() -> JoinTarget.of(address, code))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }
}
