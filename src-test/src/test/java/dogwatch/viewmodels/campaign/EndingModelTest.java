package dogwatch.viewmodels.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.campaign.TestCampaigns;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.text.Texts;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EndingModelTest {
    private static final Texts TEXTS = Texts.shared().withBundleOf(Voting.class);

    private static Campaign begin(long seed) {
        return TestCampaigns.SHIPPED.begin("Test", seed, WatchDifficulty.NORMAL, StartingFit.HAULER);
    }

    @AfterEach
    void everyTextWasFound() {
        assertThat(TEXTS.missingKeys()).isEmpty();
    }

    @Test
    void whatGoingBackPromisesIsWhatItDoes() {
        Campaign fresh = begin(1);
        Campaign weak = fresh.with(fresh.ship().withHealth(SystemId.HULL, 20).withCredits(77));
        Campaign wrecked = TestCampaigns.flyOn(TestCampaigns.SHIPPED, weak, TestCampaigns.health(SystemId.HULL, 0));
        Campaign back = TestCampaigns.SHIPPED.apply(wrecked, new CampaignCommand.GoBack());

        assertThat(new EndingModel(wrecked, TEXTS).goingBack().toString())
                .contains("Tollgate", "hull is at " + Math.round(back.ship().health(SystemId.HULL)), "77 credits");
    }

    @Test
    void theHistoryTellsEachThreadTogetherAndTheSingleMemoriesLast() {
        Campaign campaign = begin(1);
        for (String memory : List.of("alone:", "a1:a", "b1:b", "a2:a")) {
            String[] parts = memory.split(":", -1);
            campaign = campaign.noting(new JournalEntry(
                    2, 1, JournalEntry.Kind.MEMORY, Message.literal(parts[0]), parts[1].isEmpty() ? null : parts[1]));
        }

        assertThat(Journal.memories(campaign, TEXTS).stream()
                        .flatMap(List::stream)
                        .map(StatusLine::text))
                .containsExactly("Day 2. a1", "Day 2. a2", "Day 2. b1", "Day 2. alone");
    }
}
