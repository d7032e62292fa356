package dogwatch.viewmodels.campaign;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Vote;
import dogwatch.sim.campaign.rules.CrewVotes;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;

/**
 * Who decides between legs, as one console sees it.
 *
 * @param captain the player at Command, or an empty string while the AI crew hold it
 * @param needed how many votes carry a choice
 */
public record Voting(Role role, String captain, int needed, List<Vote> votes) {
    public static final Voting ALONE = new Voting(Role.ALONE, "", 1, List.of());

    /** What say this console has. */
    public enum Role {
        ALONE,
        CAPTAIN,
        GAME_MASTER,
        VOTER,
        /** Another player holds Command. */
        OVERRULED,
        /** The player holds no station, and those who do are voting. */
        UNSEATED
    }

    public Voting {
        votes = List.copyOf(votes);
    }

    public static Voting aboard(ShipState ship, List<Vote> votes, String player, boolean master) {
        String captain = requireNonNullElse(ship.post(Station.COMMAND).player(), "");
        boolean seated = ship.seated(player);
        Role role;
        if (master && !seated) {
            role = Role.GAME_MASTER;
        } else if (captain.isEmpty()) {
            role = seated ? Role.VOTER : Role.UNSEATED;
        } else {
            role = captain.equals(player) ? Role.CAPTAIN : Role.OVERRULED;
        }
        // A vote no longer counts once its player has left their station, or someone has taken Command.
        List<Vote> counted = votes.stream()
                .filter(vote -> captain.isEmpty() && ship.seated(vote.player()))
                .toList();
        // The host counts only when someone votes, so a choice that came to have enough as the crew shrank needs one
        // more press.
        List<Vote> pending = Lists.without(counted, vote -> CrewVotes.carried(ship, counted, vote.command()));
        return new Voting(role, captain, CrewVotes.needed(ship), pending);
    }

    /** Returns the voting as a viewscreen shows it, which has no say of its own. */
    public static Voting watched(ShipState ship, List<Vote> votes) {
        return aboard(ship, votes, "", false);
    }

    /** Returns why this console may not decide or vote, or empty if it may. */
    public Optional<Message> obstacle() {
        return switch (role) {
            case OVERRULED -> Optional.of(Message.of("campaign.refused.command_decides", Message.literal(captain)));
            case UNSEATED -> Optional.of(Message.of("campaign.refused.no_seat"));
            case ALONE, CAPTAIN, GAME_MASTER, VOTER -> Optional.empty();
        };
    }

    /** Whether a press is only one vote among several. */
    public boolean byVote() {
        return role == Role.VOTER && needed > 1;
    }

    /** Returns the sentence that says who decides. It is empty for a lone player. */
    public String explanation(Texts texts) {
        return role == Role.ALONE ? "" : texts.get("voting." + Keys.of(role), captain, needed);
    }

    /** Returns the votes for a choice, as in "1 of 2: Ana", or empty if it has none. */
    public Optional<String> tally(Texts texts, CampaignCommand choice) {
        List<String> names = votes.stream()
                .filter(vote -> vote.command().equals(choice))
                .map(Vote::player)
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(texts.get("voting.tally", names.size(), needed, String.join(", ", names)));
    }

    /** Returns a line for each choice that has votes, so that a player sees them on whichever screen they are. */
    public List<StatusLine> lines(Texts texts) {
        return votes.stream()
                .map(Vote::command)
                .distinct()
                .map(choice -> new StatusLine(
                        StatusLine.Level.VOTE,
                        texts.get(
                                "voting.line",
                                describe(choice),
                                tally(texts, choice).orElseThrow())))
                .toList();
    }

    @Exhaustive(value = CampaignCommand.class, otherwise = CampaignCommand.GoBack.class)
    private static Message describe(CampaignCommand choice) {
        if (choice instanceof CampaignCommand.SetCourse course) {
            return Message.of("choice.set_course", Message.of("place." + course.to()));
        } else if (choice instanceof CampaignCommand.Repair repair) {
            return Message.of("choice.repair", Message.name("system", repair.system()), repair.points());
        } else if (choice instanceof CampaignCommand.BuyPart) {
            return Message.of("choice.buy_part");
        } else if (choice instanceof CampaignCommand.BuyRefit buy) {
            return Message.of("choice.buy_refit", Message.name("refit", buy.refit()));
        } else if (choice instanceof CampaignCommand.SellRefit sell) {
            return Message.of("choice.sell_refit", Message.name("refit", sell.refit()));
        } else if (choice instanceof CampaignCommand.TakeContract) {
            return Message.of("choice.take_contract");
        } else if (choice instanceof CampaignCommand.SellGoods sale) {
            return Message.of("choice.sell_goods", Message.name("item", sale.item()), sale.count());
        }
        return Message.of("choice.go_back");
    }
}
