/** Servers' `Peers` in one process. One that `isCutOff` neither hears nor is heard. */
export function newNetwork() {
  const members = [];
  const copy = (value) => JSON.parse(JSON.stringify(value));
  return function join(name = "") {
    const answers = new Map();
    const peers = {
      name,
      answers,
      isCutOff: false,
      share(topic, answer) {
        answers.set(topic, answer);
        return (question) => {
          const reached = members.filter((other) => other === peers || !(other.isCutOff || peers.isCutOff));
          return Promise.all(reached.map(async (other) => copy(await other.answers.get(topic)(copy(question)))));
        };
      },
    };
    members.push(peers);
    return peers;
  };
}
