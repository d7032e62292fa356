package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.ui.window.FxThread;
import dogwatch.styles.input.KeyControl;
import java.util.Optional;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NameSettingTest extends ConsoleTest {
    @BeforeEach
    void goToTheField() {
        click("open-settings");
        click("section-play");
        clickAtTheEnd();
    }

    private void clickAtTheEnd() {
        click("setting-name");
        // Two clicks at one place select the name, and typing would replace it.
        FxThread.run(((TextField) node("setting-name"))::end);
    }

    private Optional<String> storedName() {
        settle();
        return get(PlayerRecords.class).playerName().join();
    }

    @Test
    void aRefusedNameLeavesNoPartOfItselfStored() {
        robot.write("Tanaka", 0);
        tap(KeyControl.CONFIRM);
        awaitNotice("Tanaka is one of the AI crew");
        click("back");
        assertThat(storedName()).isEmpty();
    }

    @Test
    void itIsSavedOnEnterOnLeavingTheFieldOnClosingSettingsAndOnQuitting() {
        robot.write("A", 0);
        assertThat(storedName()).isEmpty();
        tap(KeyControl.CONFIRM);
        assertThat(storedName()).contains("A");

        robot.write("n", 0);
        tap(KeyControl.NEXT);
        assertThat(storedName()).contains("An");

        clickAtTheEnd();
        robot.write("n", 0);
        tap(KeyControl.BACK);
        assertThat(storedName()).contains("Ann");

        goToTheField();
        robot.write("a", 0);
        restart();
        assertThat(storedName()).contains("Anna");
    }
}
