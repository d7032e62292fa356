package dogwatch.app.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.text.Normalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë",
                "O'Brien",
                "Tanaka Yui",
                "Nguyễn Thị Lan",
                "Женя",
                "Σοφία",
                "田中",
                "김민준",
                "דָּוִד",
                "สมชาย",
                "علی\u200Cرضا",
                "ශ්\u200Dරී",
                "葛\uDB40\uDD00城",
                "👩\u200D🚀",
                "Player 2"
            })
    void aRealNameIsKeptAsItIsSpelt(String name) {
        assertThat(PlayerNames.clean(name)).isEqualTo(Normalizer.normalize(name, Normalizer.Form.NFC));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {" Ana  Lu ", "An\u200Da Lu", "Ana\u00A0Lu", "\u202EAna Lu", "Ana\u3164 Lu\uFE0F", "Ana \u200B Lu"
            })
    void invisibleCharactersAndExtraSpacesAreDropped(String typed) {
        assertThat(PlayerNames.clean(typed)).isEqualTo("Ana Lu");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\u200D",
                "\u3164",
                "\u2800",
                "\u0301",
                "A\nB",
                "A\u2028B",
                "A\uD800",
                "abcdefghijklmnopqrstuvwxy"
            })
    void aNameThatIsBlankBrokenOrTooLongIsRefused(String typed) {
        assertThatThrownBy(() -> PlayerNames.clean(typed)).hasMessageContaining("A name must have");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Okafor", "TANAKA", "lindqvist", "0kafor", "Oka for", "Ok\u0430for", "Ｔanaka", "Tan\u200Daka"})
    void theAiCrewsNamesAreRefused(String typed) {
        assertThatThrownBy(() -> PlayerNames.clean(typed)).hasMessageContaining("one of the AI crew");
    }

    @ParameterizedTest
    @CsvSource({
        "Ana, ANA, true",
        "Ana, \u0410n\u0430, true",
        "Cora, \u0421\u043Er\u0430, true",
        "KATE, \u039A\u0391\u03A4\u0395, true",
        "Zoë, Zo\u0451, true",
        "Bill, BiII, true",
        "Ana, 𝐀𝐧𝐚, true",
        "Weiß, WEISS, true",
        "Işık, IŞIK, true",
        "Женя, женя, true",
        "علی\u200Cرضا, عليرضا, true",
        "Ian, Lan, false",
        "Ilan, Lian, false",
        "Zoe, Zoë, false",
        "Ana, Анна, false",
        "田中, 中田, false"
    })
    void namesAreAlikeOnlyIfAReaderWouldMixThemUp(String one, String other, boolean alike) {
        assertThat(PlayerNames.alike(one, other)).isEqualTo(alike);
        assertThat(PlayerNames.alike(other, one)).isEqualTo(alike);
    }

    @Test
    void aStoredNameThatBreaksTheRuleIsRepaired() {
        assertThat(PlayerNames.repair("tanaka")).contains("Tanaka 2");
        assertThat(PlayerNames.repair("An\u200Da")).contains("Ana");
        assertThat(PlayerNames.repair("x".repeat(30))).contains("x".repeat(24));
        assertThat(PlayerNames.repair("\u200D")).isEmpty();
    }
}
