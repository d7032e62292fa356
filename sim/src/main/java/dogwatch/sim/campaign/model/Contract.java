package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.Lane;

/**
 * A job that a port offers for the next sector. It is settled at the next port at the latest.
 *
 * @param fee what it pays when it is done
 * @param forfeit what it costs if it is not
 */
public record Contract(String id, Terms terms, int fee, int forfeit) {
    /** What the ship must do. */
    public sealed interface Terms {
        /** Returns the key of the contract's title, to which ".about" is added for its terms. */
        String key();

        /** Returns the figure or the name that its words need. */
        Message subject();
    }

    /** Call at that stop. */
    @StoredAs("delivery")
    public record Delivery(String stopId) implements Terms {
        @Override
        public String key() {
            return "contract.delivery";
        }

        @Override
        public Message subject() {
            return Message.of("place." + stopId);
        }
    }

    /** Fly a leg in that lane. */
    @StoredAs("survey")
    public record Survey(Lane lane) implements Terms {
        @Override
        public String key() {
            return "contract.survey";
        }

        @Override
        public Message subject() {
            return Message.name("lane", lane);
        }
    }

    /** Reach the next port with at least that much hull. */
    @StoredAs("fragile")
    public record Fragile(int hull) implements Terms {
        @Override
        public String key() {
            return "contract.fragile";
        }

        @Override
        public Message subject() {
            return Message.literal(String.valueOf(hull));
        }
    }

    /** Reach the next port by that day. */
    @StoredAs("express")
    public record Express(int day) implements Terms {
        @Override
        public String key() {
            return "contract.express";
        }

        @Override
        public Message subject() {
            return Message.literal(String.valueOf(day));
        }
    }

    /** Carry people, who use up that much of the air reserve before each leg. */
    @StoredAs("passengers")
    public record Passengers(int air) implements Terms {
        @Override
        public String key() {
            return "contract.passengers";
        }

        @Override
        public Message subject() {
            return Message.literal(String.valueOf(air));
        }
    }

    /** Carry something that is wanted, so that each leg starts with that much attention. */
    @StoredAs("bullion")
    public record Bullion(int attention) implements Terms {
        @Override
        public String key() {
            return "contract.bullion";
        }

        @Override
        public Message subject() {
            return Message.literal(String.valueOf(attention));
        }
    }

    public Message title() {
        return Message.of(terms.key(), terms.subject());
    }

    public Message about() {
        return Message.of(terms.key() + ".about", terms.subject());
    }
}
