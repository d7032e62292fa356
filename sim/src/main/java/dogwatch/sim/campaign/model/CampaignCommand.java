package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.scenario.Refit;

/** What the crew can decide between legs. */
public sealed interface CampaignCommand {
    /** Sets out for that stop, which begins a leg. */
    @StoredAs("set_course")
    record SetCourse(String to) implements CampaignCommand {}

    /** Has the yard mend up to so many points of a system's health. */
    @StoredAs("repair")
    record Repair(SystemId system, int points) implements CampaignCommand {}

    /** Buys one repair part. */
    @StoredAs("buy_part")
    record BuyPart() implements CampaignCommand {}

    /** Buys a refit and has it fitted. */
    @StoredAs("buy_refit")
    record BuyRefit(Refit refit) implements CampaignCommand {}

    /** Sells a refit that is aboard. */
    @StoredAs("sell_refit")
    record SellRefit(Refit refit) implements CampaignCommand {}

    /** Signs one of the port's contracts. */
    @StoredAs("take_contract")
    record TakeContract(String contract) implements CampaignCommand {}

    /** Sells fresh goods from the stores to the port. */
    @StoredAs("sell_goods")
    record SellGoods(Item item, int count) implements CampaignCommand {}

    /** Takes a lost ship back to its last port. */
    @StoredAs("go_back")
    record GoBack() implements CampaignCommand {}
}
