import { render } from "preact";

render(<h1>Hanoi Race</h1>, document.body);
