package dogwatch.app.ui.campaign.list;

import dogwatch.app.store.CampaignTable;
import dogwatch.app.ui.window.DateText;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.styles.text.Texts;

/** What the list says about a saved campaign. */
record CampaignSummary(Texts texts, CampaignTable.Row row) {
    Campaign campaign() {
        return row.campaign();
    }

    String setup() {
        return texts.get(
                "campaigns.setup",
                texts.name("fit", campaign().fit()),
                texts.name("difficulty.watch", campaign().difficulty()));
    }

    /** Says how far it has come, or how it ended. */
    String standing() {
        Campaign campaign = campaign();
        if (campaign.over() && campaign.ending() != null) {
            return texts.get(
                    campaign.stage() == Campaign.Stage.WON ? "campaigns.won" : "campaigns.lost",
                    campaign.ending().title());
        }
        return texts.get(
                "campaigns.place",
                texts.name("sector", campaign.sector().kind()),
                campaign.position().day());
    }

    /** Says where the ship is, and so what playing will lead to. */
    String whereabouts() {
        return texts.get(
                "campaigns.stage." + Keys.of(campaign().stage()),
                campaign().stop().name(),
                texts.name("sector", campaign().sector().kind()));
    }

    String lastPlayed() {
        return texts.get(row.hosted() ? "campaigns.hosted_at" : "campaigns.played_at", DateText.of(row.playedAt()));
    }

    long hull() {
        return Math.round(campaign().ship().health(SystemId.HULL));
    }
}
