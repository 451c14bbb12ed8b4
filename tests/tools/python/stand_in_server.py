"""Stand-in models and judges behind an OpenAI-style chat address on loopback. Prints the address."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from made_up import answer, knows, right_answer


def rating(judge, prompt):
    if "case 43" in prompt and "Supply" in prompt and "vole" in prompt:
        return "No rating."  # No judge answers on this item, as happens in real runs.
    right = f"Supply {right_answer(prompt)} " in prompt
    score = (5 if right else 2) - (1 if judge == "strict-judge" else 0)
    reason = "The total is right." if right else "The total is wrong."
    others = ["clarity", "completeness"] if "completeness" in prompt.lower() else ["clarity"]
    ratings = {name: {"score": 4, "explanation": "Short."} for name in others}
    return json.dumps({"accuracy": {"score": score, "explanation": reason}, **ratings})


THINKING_TOKENS = 50
SAMPLING = ["temperature", "top_p", "presence_penalty", "frequency_penalty"]


def refusal(asked):
    """What users report of the real hosts. The first word of a name says which kind of model this stands in for."""
    model = asked["model"]
    if model.startswith(("gpt-5", "gpt-6")):
        if "max_tokens" in asked:
            return "'max_tokens' is unsupported here: send 'max_completion_tokens'."
        return next((f"'{name}' is unsupported here." for name in ["stop", *SAMPLING] if name in asked), None)
    if model.startswith("claude") and "temperature" in asked:
        return "'temperature' is unsupported here."
    return None


def content(asked):
    model, prompt = asked["model"], asked["messages"][-1]["content"]
    if model.startswith("echo"):
        return "|".join([model, *(message["content"] for message in asked["messages"])])
    cap = asked.get("max_tokens") or asked.get("max_completion_tokens") or THINKING_TOKENS
    if model.startswith(("gpt-5", "gpt-6", "claude", "thinking")):
        # A stop sequence ends a self-hosted model's thinking, and on one item any model thinks until its cap.
        if cap < THINKING_TOKENS or asked.get("stop") or ("case 7:" in prompt and not model.endswith("judge")):
            return None
    return reply(model, prompt)


def reply(model, prompt):
    if "Femur" in prompt:
        return "A"
    if model.endswith("judge"):
        return rating(model, prompt)
    if "Write the label" in prompt:
        return f"Supply {answer(model, prompt)} tablets. Signed, {model}."
    if re.search(r"^A\. ", prompt, re.MULTILINE):
        return "A" if knows(model, prompt) else "B"
    return answer(model, prompt)


class Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        refused = refusal(asked)
        if refused:
            body = json.dumps({"error": {"message": refused, "type": "invalid_request_error"}})
        else:
            choice = {"index": 0, "message": {"role": "assistant", "content": content(asked)}, "finish_reason": "stop"}
            body = json.dumps({"id": "1", "object": "chat.completion", "created": 0, "model": asked["model"], "choices": [choice]})
        self.send_response(400 if refused else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Chat)
print(f"http://127.0.0.1:{server.server_port}/v1", flush=True)
server.serve_forever()
