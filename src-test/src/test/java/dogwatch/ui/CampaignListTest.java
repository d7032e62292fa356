package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.store.CampaignTable;
import dogwatch.net.Await;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The list of campaigns and the screen for a new one, with real keys and a real pointer. */
class CampaignListTest extends ConsoleTest {
    @Test
    void aCampaignIsBegunByKeyboardUnderTheNameThatIsOffered() {
        press(KeyControl.DOWN, KeyControl.CONFIRM);
        assertThat(words("new-campaign")).contains("Play the first watch", "goes back to its last port");
        assertThat(words("fit-courier")).contains("1300", "Afterburner");
        press(KeyControl.CONFIRM, KeyControl.RIGHT);
        assertThat(words("difficulty-detail")).contains("A lost ship ends the campaign");
        press(KeyControl.CONFIRM, KeyControl.RIGHT, KeyControl.CONFIRM, KeyControl.CONFIRM);
        Await.until("the opening", () -> present("campaign-opening"));

        Campaign begun = saved().get(0);
        assertThat(List.<Object>of(begun.name(), begun.difficulty(), begun.fit()))
                .containsExactly("The Petrel's run", WatchDifficulty.HARD, StartingFit.SURVEYOR);
    }

    @Test
    void aTakenNameIsRefusedWithItsCause() {
        create("Thursday crew");
        click("open-campaigns");
        click("create-campaign");
        robot.write("thursday crew", 0);
        click("begin-alone");

        assertThat(words("campaign-problem")).contains("Thursday crew");
        assertThat(saved()).hasSize(1);
    }

    @Test
    void aCampaignIsExportedImportedUnderANewNameAndDeletedAfterAsking(@TempDir Path folder) throws IOException {
        create("Thursday crew");
        Path file = folder.resolve("crew.dogwatch");
        picked.willPick(file);
        click("open-campaigns");
        assertThat(words("campaign-detail")).contains("Thursday crew", "Courier, on Easy", "The Shoals", "1300");
        click("export-campaign");
        awaitNotice("The campaign is exported");
        click("ok");
        click("import-campaign");
        awaitNotice("Imported as \"Thursday crew 2\"");
        click("ok");
        assertThat(words("campaign-detail")).contains("Thursday crew 2");

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));
        click("import-campaign");
        awaitNotice("Nothing was imported");
        assertThat(words("notices")).contains("crew.dogwatch", "damaged");
        click("ok");

        click("delete-campaign");
        press(KeyControl.CONFIRM);
        assertThat(saved()).hasSize(2);
        click("delete-campaign");
        click("confirm-delete");
        assertThat(saved()).extracting(Campaign::name).containsExactly("Thursday crew");
        assertThat(words("campaign-tiles")).doesNotContain("Thursday crew 2");
    }

    private void create(String name) {
        get(SavedCampaigns.class)
                .create(name, 1, WatchDifficulty.EASY, StartingFit.COURIER)
                .join();
    }

    private List<Campaign> saved() {
        return get(SavedCampaigns.class).list().join().rows().stream()
                .map(CampaignTable.Row::campaign)
                .toList();
    }

    private void press(KeyControl... controls) {
        for (KeyControl control : controls) {
            tap(control);
            settle();
        }
    }
}
